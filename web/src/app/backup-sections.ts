import * as v from 'valibot';
import { profileKey, type ProfileKey } from '../core/storage/profile';
import { DRILLS_KEY, mergeDrills, readDrills } from '../features/drills/progress';
import { backUpHomework, HOMEWORK_SECTION, restoreHomework } from '../features/homework/backup';
import { finishedLessons, LESSONS_KEY, mergeLessons } from '../features/lessons/progress';
import type { BackupSection } from '../features/library/backup';
import { backUpPractice, PRACTICE_SECTION, restorePractice } from '../features/puzzles/practice';
import { mergeProgress, PUZZLES_KEY, readProgress } from '../features/puzzles/progress';
import { backUpTournaments, restoreTournaments, TOURNAMENTS_SECTION } from '../features/tournaments/backup';

const LocalSectionSchema = v.object({ text: v.string() });

/** Backs up one `localStorage` key, whose owner checks it when reading it. */
function localSection(name: ProfileKey): BackupSection {
  const key = profileKey(name);
  return {
    name,
    read: () => {
      const text = localStorage.getItem(key);
      return text === null ? undefined : { text };
    },
    restore: (value) => {
      if (v.is(LocalSectionSchema, value)) localStorage.setItem(key, value.text);
    },
  };
}

/** The page reloads after a restore, so what storage did not take would be lost. */
const orThrow =
  (merge: (value: unknown) => boolean): BackupSection['restore'] =>
  (value) => {
    if (!merge(value)) throw new DOMException('There is no room for the progress.', 'QuotaExceededError');
  };

/**
 * Only what is listed here is backed up or restored. Parental controls and log-ins belong to the
 * device, and must never be listed.
 */
export const backupSections: BackupSection[] = [
  localSection('dama.language'),
  localSection('dama.new-game'),
  localSection('dama.settings'),
  { name: PUZZLES_KEY, read: () => ({ version: 2, ...readProgress() }), restore: orThrow(mergeProgress) },
  { name: PRACTICE_SECTION, read: backUpPractice, restore: orThrow(restorePractice) },
  { name: LESSONS_KEY, read: () => ({ version: 1, done: [...finishedLessons()].sort() }), restore: orThrow(mergeLessons) },
  { name: DRILLS_KEY, read: () => ({ version: 1, drills: readDrills() }), restore: orThrow(mergeDrills) },
  { name: HOMEWORK_SECTION, read: backUpHomework, restore: restoreHomework },
  { name: TOURNAMENTS_SECTION, read: backUpTournaments, restore: restoreTournaments },
];
