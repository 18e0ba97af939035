// Match me's rating. It is stored nowhere: it follows from the results, so tabs, backups and merges agree on it.
import type { Variant } from '../../core/rules';
import { compare } from '../../core/storage/join';
import { isComputer, MAX_RATING, playable, rank, strengthOf } from '../../core/strength';
import type { ResultRecord } from '../saved-games/results';
import { estimateRating, type RatedGame } from './estimate';

const SCORES = { win: 1, draw: 0.5, loss: 0 };
/** Earlier games no longer move the estimate, and would only slow it. */
const LATEST_GAMES = 200;

/** The results that count, oldest first. A game given up before both sides have moved was only started by mistake. */
export function ratedResults(results: readonly ResultRecord[], variant: Variant): ResultRecord[] {
  return results
    .filter((result) => result.variant === variant && isComputer(result) && !result.assisted && result.plies >= 2)
    .sort((a, b) => a.endedAt - b.endedAt || compare(a.id, b.id));
}

function ratedGame(result: ResultRecord): RatedGame {
  return { opponent: Math.min(rank(playable(strengthOf(result, result.variant)!)), MAX_RATING), score: SCORES[result.outcome] };
}

export function playerRating(results: readonly ResultRecord[], variant: Variant): number {
  return estimateRating(ratedResults(results, variant).slice(-LATEST_GAMES).map(ratedGame));
}

/** What the result with this id did to the rating. Undefined if it does not count. */
export function ratingChange(results: readonly ResultRecord[], variant: Variant, id: string): { before: number; after: number } | undefined {
  const rated = ratedResults(results, variant);
  const index = rated.findIndex((result) => result.id === id);
  if (index < 0) return undefined;
  return { before: playerRating(rated.slice(0, index), variant), after: playerRating(rated.slice(0, index + 1), variant) };
}
