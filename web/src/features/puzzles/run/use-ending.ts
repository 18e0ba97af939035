import { useEffect, useState } from 'preact/hooks';
import { endingOf, timeLeft, type Ending, type Run } from './run';

/** How the run ended, if it has. The component is redrawn when its time is up. */
export function useEnding(run: Run): Ending | undefined {
  const [, redraw] = useState({});
  const ending = endingOf(run, Date.now());
  useEffect(() => {
    if (ending) return undefined;
    const check = (): void => redraw({});
    const timer = setTimeout(check, timeLeft(run, Date.now()));
    // Timers stand still while a device sleeps.
    document.addEventListener('visibilitychange', check);
    return () => {
      clearTimeout(timer);
      document.removeEventListener('visibilitychange', check);
    };
  });
  return ending;
}
