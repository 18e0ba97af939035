// A player's rating, by a Bayesian filter: a chance for each true strength, updated by every game.
import { MAX_RATING, MIN_RATING } from '../../core/strength';

export interface RatedGame {
  opponent: number;
  /** 1 for a win, 0.5 for a draw and 0 for a loss. */
  score: number;
}

/** A newcomer meets a beginner first, though nothing is assumed about their strength. */
export const FIRST_RATING = MIN_RATING + 400;
/** A win lifts the rating at most this far above the beaten opponent, or a child's first win would bring on an expert. */
const MOST_ABOVE_BEATEN = 400;
const ROUNDED_TO = 10;

const SPACING = 50;
/** Players may be weaker or stronger than any opponent. */
const MARGIN = 400;
const STRENGTHS = Array.from({ length: (MAX_RATING - MIN_RATING + 2 * MARGIN) / SPACING + 1 }, (_, index) => MIN_RATING - MARGIN + index * SPACING);

/** The chance, at each game, of a step up and of a step down: a standard deviation of 25 points, which follows a learner. */
const DRIFT = 0.125;
/** The chance, at each game, of any strength at all, as when the device has changed hands. */
const LEAP = 0.001;
/** The chance of an upset at any distance, so that one game thrown away does not undo a settled rating. */
const UPSET = 0.003;

export const expectedScore = (player: number, opponent: number): number => 1 / (1 + 10 ** ((opponent - player) / 400));

function afterGame(chances: readonly number[], { opponent, score }: RatedGame): number[] {
  const weights = chances.map((chance, index) => {
    const drifted = chance + DRIFT * ((chances[index - 1] ?? chance) + (chances[index + 1] ?? chance) - 2 * chance);
    const expected = UPSET + (1 - 2 * UPSET) * expectedScore(STRENGTHS[index]!, opponent);
    return (drifted + LEAP / chances.length) * expected ** score * (1 - expected) ** (1 - score);
  });
  const total = weights.reduce((a, b) => a + b);
  return weights.map((weight) => weight / total);
}

/** The opponent between `low` and `high` against whom the expected score is nearest to a half. */
function evenOpponent(chances: readonly number[], low: number, high: number): number {
  while (high - low > 1) {
    const middle = (low + high) / 2;
    const score = chances.reduce((sum, chance, index) => sum + chance * expectedScore(STRENGTHS[index]!, middle), 0);
    if (score > 0.5) low = middle;
    else high = middle;
  }
  return Math.round(low / ROUNDED_TO) * ROUNDED_TO;
}

/** A win never lowers the rating, a loss never raises it, and a draw moves it only towards the opponent. */
function reach(rating: number, { opponent, score }: RatedGame): [low: number, high: number] {
  if (score === 0) return [MIN_RATING, rating];
  if (score === 1) return [rating, Math.max(rating, Math.min(opponent + MOST_ABOVE_BEATEN, MAX_RATING))];
  return [Math.min(rating, opponent), Math.max(rating, opponent)];
}

/** The rating after these games, which are oldest first and against opponents on the scale. */
export function estimateRating(games: readonly RatedGame[]): number {
  let chances = STRENGTHS.map(() => 1 / STRENGTHS.length);
  let rating = FIRST_RATING;
  for (const game of games) {
    chances = afterGame(chances, game);
    rating = evenOpponent(chances, ...reach(rating, game));
  }
  return rating;
}
