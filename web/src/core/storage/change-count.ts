import { signal, type ReadonlySignal } from '@preact/signals';

/** For the keys of `localStorage` that have this prefix. The count rises when another tab changes one, and at each `announce`. */
export function countChanges(prefix: string): { changeCount: ReadonlySignal<number>; announce: () => void } {
  const changeCount = signal(0);
  const announce = (): void => void (changeCount.value = changeCount.peek() + 1);
  addEventListener('storage', ({ key }) => (key === null || key.startsWith(prefix)) && announce());
  // A page that comes back from the browser's history has missed the events.
  addEventListener('pageshow', (event) => event.persisted && announce());
  return { changeCount, announce };
}
