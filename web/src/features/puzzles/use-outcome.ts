import { useLayoutEffect } from 'preact/hooks';
import { useKept } from '../../core/router';
import type { Exercise } from '../../shared/study/exercise';

/**
 * Calls `record` once for each opening of a screen, and keeps what it returns. A wrong move or a hint is recorded at once,
 * or leaving the screen would erase it. Starting again, or coming back, records nothing more.
 */
export function useOutcome<Outcome extends object>(exercise: Exercise, record: (solved: boolean) => Outcome): Outcome | undefined {
  const [outcome, keep] = useKept<Outcome | undefined>('outcome', undefined);
  const clean = exercise.clean.value;
  const decided = exercise.stage.value === 'solved' || !clean;
  useLayoutEffect(() => {
    if (decided && !outcome) keep(record(clean));
  }, [decided]);
  return outcome;
}
