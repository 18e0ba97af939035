import * as v from 'valibot';
import { VARIANTS, type Variant } from '../../core/rules';
import { readLocal, writeLocal } from '../../core/storage/local';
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

/** The progress is also kept in memory, in case storage is blocked. */
let unstored: Progress | undefined;

export const readProgress = (): Progress => parse(readLocal(profileKey(PUZZLES_KEY)) ?? unstored);

export function writeProgress(progress: Progress): void {
  unstored = progress;
  writeLocal(profileKey(PUZZLES_KEY), { version: 2, ...progress });
}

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

/** Adds a backup's progress to the device's. */
export function mergeProgress(stored: unknown): void {
  const [own, other] = [readProgress(), parse(stored)];
  writeProgress(forEachVariant((variant) => mergeStandings(own[variant], other[variant])));
}
