import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** Safari 15 has no container units. There the element that gets this ref is measured, and given `--unit` for `1cqmin`. */
export function useUnit(): RefObject<HTMLDivElement | null> {
  const container = useRef<HTMLDivElement | null>(null);
  useLayoutEffect(() => {
    const element = container.current;
    if (!element || CSS.supports('width', '1cqmin')) return;
    const observer = new ResizeObserver(() => element.style.setProperty('--unit', `${Math.min(element.clientWidth, element.clientHeight) / 100}px`));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return container;
}
