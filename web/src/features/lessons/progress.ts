import * as v from 'valibot';
import { mergedRecord } from '../../core/storage/merged-record';
import { profileKey } from '../../core/storage/profile';

export const LESSONS_KEY = 'dama.lessons';

const StoredSchema = v.object({ version: v.literal(1), done: v.array(v.string()) });
const parse = (stored: unknown): string[] => (v.is(StoredSchema, stored) ? stored.done : []);

const progress = mergedRecord(profileKey(LESSONS_KEY), parse, (a, b) => [...new Set([...a, ...b])].sort(), (done) => ({ version: 1, done }));

/** Such as `dameo/line`. */
export const finishedLessons = progress.read;

/** Whether each of a course's lessons is finished. */
export function finishedIn(course: string, lessons: readonly { name: string }[]): boolean[] {
  const finished = finishedLessons();
  return lessons.map(({ name }) => finished.includes(`${course}/${name}`));
}

/** Returns whether storage took them. */
export const finishLessons = progress.add;

/** Adds a backup's finished lessons to the device's. */
export const mergeLessons = (stored: unknown): boolean => finishLessons(parse(stored));
