// Which screen stays open after the end of play time: that of a game against a person, until the game is over.
import { signal } from '@preact/signals';
import { mayFinish } from '../limits';
import { ownLiveGames, pathOf } from './own-games';

/** Long enough to read the result, and to say goodbye. */
const RESULT_MS = 60_000;

const resultPath = signal<string | undefined>(undefined);

export const staysOpen = (path: string): boolean => resultPath.value === path || ownLiveGames('online', 'nearby').some((game) => pathOf(game) === path && mayFinish(game.timed));

/** Keeps open the screen of a game that has just ended: for a while, or until the returned function is called. */
export function holdResult(path: string): () => void {
  const release = (): void => {
    clearTimeout(timer);
    resultPath.value = undefined;
  };
  const timer = setTimeout(release, RESULT_MS);
  resultPath.value = path;
  return release;
}
