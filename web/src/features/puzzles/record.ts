// What a try at a puzzle changes. It is apart from `progress.ts`, which the first screen loads.
import type { Variant } from '../../core/rules';
import { field } from '../../core/storage/join';
import { addToPractice, readPractice, type Deck } from './practice';
import { addProgress, readProgress } from './progress';
import { rated } from './rating';
import { afterTry, LEARNED, puzzleCards, type Card, type Cards } from './schedule';
import { union, withTries } from './standing';

/**
 * Counts a first try, and returns the change of rating. A puzzle that was tried before changes nothing, nor does one
 * that was answered in a timed run.
 */
export function recordTry({ variant, id, rating: puzzleRating }: { variant: Variant; id: string; rating: number }, solved: boolean): number | undefined {
  const progress = readProgress();
  const before = progress[variant];
  if (before.tried.includes(id) || field(readPractice(variant).puzzles, id)) return undefined;
  const rating = rated(before, puzzleRating, solved);
  const tries = { ...before.tries, [id]: { triedAt: Date.now(), solved } };
  addProgress({ ...progress, [variant]: withTries({ ...before, rating, ratedOn: Math.max(before.ratedOn, before.tried.length) + 1 }, tries) });
  return rating - before.rating;
}

/** A daily puzzle earns its day unless its solution has been shown, in this try or an earlier one. */
export function recordDaily(variant: Variant, day: number, how: 'solved' | 'shown' = 'solved'): void {
  const progress = readProgress();
  const { days, shown } = progress[variant];
  if (shown.includes(day) || days.includes(day)) return;
  addProgress({ ...progress, [variant]: { ...progress[variant], ...(how === 'solved' ? { days: union(days, [day]) } : { shown: union(shown, [day]) }) } });
}

export function readCards(variant: Variant, deck: Deck): Cards {
  const stored = readPractice(variant)[deck];
  return deck === 'puzzles' ? puzzleCards(readProgress()[variant], stored) : stored;
}

/** Schedules a puzzle or a mistake after a try. Returns its card, unless it has never been missed. */
export function recordRepeat(variant: Variant, deck: Deck, id: string, solved: boolean): Card | undefined {
  const [before, now] = [field(readCards(variant, deck), id), Date.now()];
  const card = afterTry(before, solved, now);
  // A mistake has no other record of having been solved.
  const stored = card ?? (deck === 'mistakes' ? { at: now, step: LEARNED } : undefined);
  if (stored && stored !== before) addToPractice(variant, { [deck]: { [id]: stored } });
  return card;
}

/** A puzzle of a timed run is never rated afterwards, so even one that was solved at once needs a card. */
export function recordRunAnswer(variant: Variant, id: string, solved: boolean): void {
  if (!recordRepeat(variant, 'puzzles', id, solved) && !readProgress()[variant].tried.includes(id)) addToPractice(variant, { puzzles: { [id]: { at: Date.now(), step: LEARNED } } });
}
