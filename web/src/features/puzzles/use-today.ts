import { useEffect, useState } from 'preact/hooks';
import { dayOf } from './progress';

/** One timer for midnight would come late on a device that slept. */
const CHECK_MS = 10_000;

/** The day, which moves on while the screen is open. */
export function useToday(): number {
  const [today, setToday] = useState(() => dayOf(new Date()));
  useEffect(() => {
    const check = (): void => setToday(dayOf(new Date()));
    const timer = setInterval(check, CHECK_MS);
    document.addEventListener('visibilitychange', check);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', check);
    };
  }, []);
  return today;
}
