import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** Safari 15 has no container units, so there `1cqmin` of the element that gets the ref is measured. Elsewhere it is undefined. */
export function useUnit(): [container: RefObject<HTMLDivElement | null>, unit: string | undefined] {
  const container = useRef<HTMLDivElement | null>(null);
  const [unit, setUnit] = useState<string | undefined>(undefined);
  useLayoutEffect(() => {
    const element = container.current;
    if (!element || CSS.supports('width', '1cqmin')) return;
    const measure = (): void => setUnit(`${Math.min(element.clientWidth, element.clientHeight) / 100}px`);
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [container, unit];
}
