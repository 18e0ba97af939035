import { useEffect, useState } from 'preact/hooks';

/** Whole seconds until a reading of `performance.now()`, redrawing as they pass. */
export function useSecondsUntil(moment: number | undefined): number | undefined {
  const left = (): number | undefined => (moment === undefined ? undefined : Math.max(0, Math.ceil((moment - performance.now()) / 1000)));
  const [, setShown] = useState<number | undefined>(undefined);
  useEffect(() => {
    if (moment === undefined) return undefined;
    const timer = setInterval(() => setShown(left()), 250);
    return () => clearInterval(timer);
  }, [moment]);
  return left();
}
