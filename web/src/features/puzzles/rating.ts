// The player's puzzle rating: Elo, against the puzzles' ratings.
import type { Standing } from './standing';

const LOWEST_RATING = 100;
const SHORTEST_STEP = 32;
const LONGEST_STEP = 300;
/** How much each try shortens a newcomer's step. */
const SETTLING = 20;

export const chanceToSolve = (rating: number, puzzleRating: number): number => 1 / (1 + 10 ** ((puzzleRating - rating) / 400));

/** The first tries whose outcome is known, the latest first. Version 1 did not record which puzzles were solved. */
export function knownTries({ tries }: Standing): { id: string; triedAt: number; solved: boolean }[] {
  const dated = Object.entries(tries).flatMap(([id, { triedAt, solved }]) => (triedAt > 0 ? { id, triedAt, solved } : []));
  return dated.sort((a, b) => b.triedAt - a.triedAt);
}

/**
 * The step is long for a newcomer, and grows with each like outcome in a row. Puzzles are chosen at the player's
 * rating, so a long row shows that the rating is wrong, however many tries it rests on.
 */
export function rated(standing: Standing, puzzleRating: number, solved: boolean): number {
  const earlier = knownTries(standing);
  const unlike = earlier.findIndex((other) => other.solved !== solved);
  const inRow = unlike < 0 ? earlier.length : unlike;
  const step = Math.max(SHORTEST_STEP, LONGEST_STEP - SETTLING * standing.tried.length, Math.min(LONGEST_STEP, SHORTEST_STEP * inRow));
  return Math.max(LOWEST_RATING, Math.round(standing.rating + step * (Number(solved) - chanceToSolve(standing.rating, puzzleRating))));
}
