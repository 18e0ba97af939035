import { listOf, oneOf, shape, text } from '../../core/storage/checks';
import { readLocal, writeLocal } from '../../core/storage/local';

export const LESSONS_KEY = 'dama.lessons';

const isStored = shape<{ version: 1; done: string[] }>({ version: oneOf([1]), done: listOf(text) });
const parse = (stored: unknown): string[] => (isStored(stored) ? stored.done : []);

/** Such as `dameo/line`. */
export const finishedLessons = (): string[] => parse(readLocal(LESSONS_KEY));

export function finishLessons(names: readonly string[]): void {
  writeLocal(LESSONS_KEY, { version: 1, done: [...new Set([...finishedLessons(), ...names])] });
}

/** Adds a backup's finished lessons to the device's. */
export const mergeLessons = (stored: unknown): void => finishLessons(parse(stored));
