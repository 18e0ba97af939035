import { expect, test } from 'vitest';
import { seededRandom } from '../../core/random';
import { MAX_RATING, MIN_RATING } from '../../core/strength';
import { estimateRating, expectedScore, FIRST_RATING, type RatedGame } from './estimate';

/** Simulated players share their first games, so each series of scores is rated once. */
const ratings = new Map<string, number>();

/** Plays a game at each of these true strengths against the opponent that Match me sets, and returns the next opponent. */
function simulate(strengths: number[], random: () => number, drawsWhenEven = 0): number {
  const games: RatedGame[] = [];
  let opponent = FIRST_RATING;
  for (const strength of strengths) {
    const expected = expectedScore(strength, opponent);
    const [draw, luck] = [drawsWhenEven * 4 * expected * (1 - expected), random()];
    games.push({ opponent, score: luck < draw ? 0.5 : Number(luck < expected + draw / 2) });
    const key = games.map(({ score }) => score).join();
    opponent = ratings.get(key) ?? estimateRating(games);
    ratings.set(key, opponent);
  }
  return opponent;
}

const mean = (values: number[]): number => values.reduce((a, b) => a + b) / values.length;
const repeated = <T>(count: number, make: (index: number) => T): T[] => Array.from({ length: count }, (_, index) => make(index));
const percent = (share: number): number => Math.round(share * 1000) / 10;

test.each([
  [0, 2000],
  [0.2, 300],
])('with a share of %d drawn, players anywhere on the scale score 40 to 60 percent after ten games', (draws, players) => {
  const random = seededRandom(14);
  const rows = repeated((MAX_RATING - MIN_RATING) / 200 + 1, (step) => {
    const strength = MIN_RATING + 200 * step;
    const scores = repeated(players, () => expectedScore(strength, simulate(repeated(10, () => strength), random, draws))).sort((a, b) => a - b);
    const within = mean(scores.map((score) => Number(score >= 0.4 && score <= 0.6)));
    return { strength, mean: percent(mean(scores)), tenth: percent(scores[players / 10]), ninetieth: percent(scores[players * 0.9]), within: percent(within) };
  });
  if (process.env.DAMA_FIGURES) console.table(rows);
  expect(rows.filter((row) => row.mean < 40 || row.mean > 60)).toEqual([]);
  // Ten results cannot place one player as closely as they do the average.
  expect(rows.filter((row) => row.tenth < 15 || row.ninetieth > 85)).toEqual([]);
});

test('the rating follows a learner who gains 5 points a game, long after it has settled', () => {
  const random = seededRandom(1);
  const strengths = repeated(70, (game) => FIRST_RATING + 5 * Math.max(0, game - 20));
  const score = mean(repeated(12, () => expectedScore(strengths.at(-1)!, simulate(strengths, random))));
  expect(score).toBeGreaterThan(0.45);
  expect(score).toBeLessThan(0.7);
});

test('a win never lowers the rating, a loss never raises it, and it stays on the scale', () => {
  const random = seededRandom(2);
  for (let player = 0; player < 30; player++) {
    const games = repeated(12, () => ({ opponent: MIN_RATING + random() * (MAX_RATING - MIN_RATING), score: Math.floor(random() * 3) / 2 }));
    games.forEach(({ score }, index) => {
      const [before, after] = [index, index + 1].map((count) => estimateRating(games.slice(0, count)));
      expect((after - before) * (score - 0.5)).toBeGreaterThanOrEqual(0);
      expect(Math.min(Math.max(after, MIN_RATING), MAX_RATING)).toBe(after);
    });
  }
});

test('beating only the weakest opponent, however often, brings on no strong one', () => {
  expect(estimateRating(repeated(50, () => ({ opponent: MIN_RATING, score: 1 })))).toBe(FIRST_RATING);
});

test('a settled rating survives a child’s lost game on the same device', () => {
  const settled = repeated(30, (game) => ({ opponent: 2000, score: game % 2 }));
  const upset = [...settled, { opponent: MIN_RATING, score: 0 }];
  expect(estimateRating(settled) - estimateRating(upset)).toBeLessThan(150);
});
