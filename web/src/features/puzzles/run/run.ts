// The rules of a timed run. They have no I/O, and are handed the time.
import * as v from 'valibot';
import { VARIANTS, type Variant } from '../../../core/rules';
import { NonNegative, Timestamp } from '../../../core/storage/schemas';
import { MIN_RATING } from '../../../core/strength';
import { MINUTE_MS } from '../../../core/time';
import { pickNear } from '../choose';
import type { Listing } from '../puzzle';

export const RUN_MS = 3 * MINUTE_MS;
export const MOST_MISSES = 3;
/** More than the time allows: the board alone takes longer to play them. */
const DEALT = 90;
/** Every run climbs alike, whatever the player's rating, so that scores can be compared. */
const RISE = 60;

export const RunSchema = v.object({
  version: v.literal(1),
  variant: v.picklist(VARIANTS),
  /** By the device's calendar clock, so that neither a reload nor a hidden tab stops it. */
  startedAt: Timestamp,
  /** The ids of the puzzles still to come, the one on the board first. */
  waiting: v.array(v.string()),
  answers: v.array(v.object({ id: v.string(), solved: v.boolean() })),
  /** The personal best when it began. */
  toBeat: NonNegative,
  /** When it ended, if that was before its time. */
  stoppedAt: v.optional(Timestamp),
});
export type Run = v.InferOutput<typeof RunSchema>;

export type Ending = 'time' | 'misses' | 'stopped';

export function startRun(variant: Variant, listings: readonly Listing[], toBeat: number, now: number, random: () => number): Run {
  const dealt = new Set<Listing>();
  while (dealt.size < Math.min(DEALT, listings.length)) {
    dealt.add(pickNear(listings.filter((listing) => !dealt.has(listing)), MIN_RATING + RISE * dealt.size, random)!);
  }
  const waiting = [...dealt].sort((a, b) => a.rating - b.rating).map(({ id }) => id);
  return { version: 1, variant, startedAt: now, waiting, answers: [], toBeat };
}

export const scoreOf = ({ answers }: Run): number => answers.filter(({ solved }) => solved).length;
export const missesOf = (run: Run): number => run.answers.length - scoreOf(run);

/** Setting the clock back to before the start leaves no time. */
export function timeLeft({ startedAt, stoppedAt }: Run, now: number): number {
  const spent = (stoppedAt ?? now) - startedAt;
  return spent < 0 ? 0 : Math.max(0, RUN_MS - spent);
}

/** Undefined while it goes on. */
export function endingOf(run: Run, now: number): Ending | undefined {
  if (missesOf(run) >= MOST_MISSES) return 'misses';
  if (run.stoppedAt !== undefined || run.waiting.length === 0) return 'stopped';
  return timeLeft(run, now) === 0 ? 'time' : undefined;
}

export const stopRun = (run: Run, now: number): Run => (endingOf(run, now) ? run : { ...run, stoppedAt: now });

/** Gives back the same run for an answer that comes too late, or that another tab has given already. */
export function answer(run: Run, id: string, solved: boolean, now: number): Run {
  if (endingOf(run, now) || run.waiting[0] !== id) return run;
  const answered = { ...run, waiting: run.waiting.slice(1), answers: [...run.answers, { id, solved }] };
  return endingOf(answered, now) ? { ...answered, stoppedAt: now } : answered;
}
