// When something that was missed comes back.
import * as v from 'valibot';
import { join } from '../../core/storage/join';
import { Timestamp } from '../../core/storage/schemas';
import { dayOf } from './progress';
import { knownTries } from './rating';
import type { Standing } from './standing';

/** A day, a week and a month, each counted from the try before. */
const WAIT_DAYS = [1, 7, 30];
export const LEARNED = WAIT_DAYS.length;

export const CardSchema = v.object({
  /** The last try that counted. Of two cards, `join` keeps the later. */
  at: Timestamp,
  /** How often it has come back and been solved since it was last missed. */
  step: v.pipe(v.number(), v.integer(), v.minValue(0)),
});
export type Card = v.InferOutput<typeof CardSchema>;
export type Cards = Record<string, Card>;

/** Undefined once it is learned. */
export function dueDay({ at, step }: Card): number | undefined {
  const wait = WAIT_DAYS[step];
  return wait === undefined ? undefined : dayOf(new Date(at)) + wait;
}

const isDue = (card: Card, today: number): boolean => (dueDay(card) ?? Infinity) <= today;

/** Not yet tried, or due. */
export const isOpen = (card: Card | undefined, today: number): boolean => !card || isDue(card, today);

/** A miss begins the schedule again. Solving it before it is due proves little, and changes nothing. */
export function afterTry(card: Card | undefined, solved: boolean, now: number): Card | undefined {
  // Later than the card that it replaces, even if this device's clock is behind.
  const at = Math.max(now, (card?.at ?? 0) + 1);
  if (!solved) return { at, step: 0 };
  return card && isDue(card, dayOf(new Date(now))) ? { at, step: card.step + 1 } : card;
}

/** A missed first try is a card too, so what an older release records also comes back. */
export function puzzleCards(standing: Standing, stored: Cards): Cards {
  const missed = knownTries(standing).filter(({ solved }) => !solved);
  return join<Cards>(Object.fromEntries(missed.map(({ id, triedAt }) => [id, { at: triedAt, step: 0 }])), stored);
}
