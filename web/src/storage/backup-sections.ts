import { LESSONS_KEY, mergeLessons } from '../lessons/progress';
import { mergeProgress, PUZZLES_KEY } from '../puzzles/progress';
import { isObject } from './checks';
import { readLocal } from './local';

/** A feature's share of a backup, beside the games and statistics. */
export interface BackupSection {
  /** Its name in the file, which must never change. */
  name: string;
  /** Any JSON value, or `undefined` when there is nothing to keep. */
  read: () => unknown;
  /** The value comes from a user's file: check it. The page reloads after a restore. */
  restore: (value: unknown) => void | Promise<void>;
}

/** Backs up one `localStorage` key, whose owner checks it when reading it. */
function localSection(key: string): BackupSection {
  return {
    name: key,
    read: () => {
      const text = localStorage.getItem(key);
      return text === null ? undefined : { text };
    },
    restore: (value) => {
      if (isObject(value) && typeof value.text === 'string') localStorage.setItem(key, value.text);
    },
  };
}

/**
 * Only what is listed here is backed up or restored. Parental controls and log-ins belong to the
 * device, and must never be listed.
 */
export const backupSections: BackupSection[] = [
  localSection('dama.language'),
  localSection('dama.new-game'),
  localSection('dama.settings'),
  { name: PUZZLES_KEY, read: () => readLocal(PUZZLES_KEY), restore: mergeProgress },
  { name: LESSONS_KEY, read: () => readLocal(LESSONS_KEY), restore: mergeLessons },
];
