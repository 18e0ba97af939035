// The player's progress in one variant's puzzles, and how two devices' are merged.
import * as v from 'valibot';
import { compare, field, join, joinFields } from '../../core/storage/join';
import { NonNegative } from '../../core/storage/schemas';

const TrySchema = v.object({
  /** For a try that version 1 recorded, minus the number of puzzles in its list, so that the fullest list is believed. */
  triedAt: v.number(),
  /** Without a slip or a hint. */
  solved: v.boolean(),
});
type Try = v.InferOutput<typeof TrySchema>;

/** Version 2 only adds to version 1, so a tab of that release can go on writing it. */
export const StoredStandingSchema = v.object({
  rating: NonNegative,
  /** How many tries the rating rests on. */
  ratedOn: v.optional(NonNegative),
  /** The first try of each puzzle, by its id. */
  tries: v.optional(v.record(v.string(), TrySchema)),
  /** The ids of the puzzles that have counted. */
  tried: v.array(v.string()),
  /** How many of them were solved. */
  solved: NonNegative,
  /** The days whose daily puzzle was solved. */
  days: v.array(NonNegative),
  /** The days on which the daily puzzle's solution was shown. */
  shown: v.optional(v.array(NonNegative)),
});
type StoredStanding = v.InferOutput<typeof StoredStandingSchema>;
export type Standing = { [Field in keyof StoredStanding]-?: NonNullable<StoredStanding[Field]> };

export const INITIAL_STANDING: Standing = { rating: 1000, ratedOn: 0, tries: {}, tried: [], solved: 0, days: [], shown: [] };

const countSolved = (tries: Standing['tries']): number => Object.values(tries).filter(({ solved }) => solved).length;

export function withTries(standing: Standing, tries: Standing['tries']): Standing {
  return { ...standing, tries, tried: Object.keys(tries).sort(), solved: countSolved(tries) };
}

/** Version 1 knew how many puzzles were solved, but not which: the first ones are taken. */
export function readStanding(stored: StoredStanding): Standing {
  const { tries = {}, tried, solved } = stored;
  const solvedUnnamed = solved - countSolved(tries);
  const unnamed = tried.filter((id) => !field(tries, id)).map((id, index) => [id, { triedAt: -tried.length, solved: index < solvedUnnamed }] as const);
  const ratedOn = (stored.ratedOn ?? 0) + unnamed.length;
  return withTries({ ...stored, ratedOn, tries, shown: stored.shown ?? [] }, { ...tries, ...Object.fromEntries(unnamed) });
}

export const union = (a: readonly number[], b: readonly number[]): number[] => [...new Set([...a, ...b])].sort(compare);

function firstTry(a: Try, b: Try): Try {
  if (a.triedAt === b.triedAt) return join(a, b);
  return a.triedAt < b.triedAt ? a : b;
}

/** Each puzzle counts once, by its first try. The rating that rests on more tries is kept. */
export function mergeStandings(a: Standing, b: Standing): Standing {
  const { rating, ratedOn } = (a.ratedOn - b.ratedOn || a.rating - b.rating) < 0 ? b : a;
  const merged = { ...join(a, b), rating, ratedOn, days: union(a.days, b.days), shown: union(a.shown, b.shown) };
  return withTries(merged, joinFields(a.tries, b.tries, firstTry));
}
