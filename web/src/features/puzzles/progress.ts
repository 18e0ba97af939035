import * as v from 'valibot';
import { VARIANTS, type Variant } from '../../core/rules';
import { mergedRecord } from '../../core/storage/merged-record';
import { profileKey } from '../../core/storage/profile';
import { INITIAL_STANDING, mergeStandings, readStanding, StoredStandingSchema, type Standing } from './standing';

export const PUZZLES_KEY = 'dama.puzzles';

export type Progress = Record<Variant, Standing>;

const forEachVariant = (standing: (variant: Variant) => Standing): Progress =>
  Object.fromEntries(VARIANTS.map((variant) => [variant, standing(variant)])) as Progress;

/** Damage costs only the variant that it touches. */
function parse(stored: unknown): Progress {
  return forEachVariant((variant) => (v.is(v.object({ [variant]: StoredStandingSchema }), stored) ? readStanding(stored[variant]!) : INITIAL_STANDING));
}

const merge = (a: Progress, b: Progress): Progress => forEachVariant((variant) => mergeStandings(a[variant], b[variant]));

export const { read: readProgress, add: addProgress } = mergedRecord(profileKey(PUZZLES_KEY), parse, merge, (progress) => ({ version: 2, ...progress }));

/** Days since 1970, by the device's own calendar. */
export const dayOf = (date: Date): number => Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / 86_400_000;

/** Days in a row with a daily puzzle solved, in any variant. Today's is not missed until tomorrow. */
export function streak(progress: Progress, today: number): number {
  const days = new Set(VARIANTS.flatMap((variant) => progress[variant].days));
  const last = days.has(today) ? today : today - 1;
  let length = 0;
  while (days.has(last - length)) length++;
  return length;
}

/** Adds the progress of a backup or of another device. Returns whether storage took it. */
export const mergeProgress = (stored: unknown): boolean => addProgress(parse(stored));
