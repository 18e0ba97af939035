import { expect, test } from 'vitest';
import { seededRandom } from '../../core/random';
import { nextPuzzle } from './choose';
import type { Listing } from './puzzle';
import { chanceToSolve, rated } from './rating';
import { INITIAL_STANDING, withTries, type Standing } from './standing';

const LISTINGS: Listing[] = Array.from({ length: 561 }, (_, place) => ({ id: `p${place}`, rating: 600 + 5 * place, themes: [] }));

/** The median rating of 21 simulated players of one strength, after so many puzzles each. */
function ratingAfter(puzzles: number, strength: number, start: Standing): number {
  const ratings = Array.from({ length: 21 }, (_, seed) => {
    const random = seededRandom(seed);
    let standing = start;
    for (let count = 0; count < puzzles; count++) {
      const puzzle = nextPuzzle(LISTINGS, standing.rating, new Set(standing.tried), random)!;
      const solved = random() < chanceToSolve(strength, puzzle.rating);
      standing = withTries({ ...standing, rating: rated(standing, puzzle.rating, solved) }, { ...standing.tries, [puzzle.id]: { triedAt: 1000 + count, solved } });
    }
    return standing.rating;
  });
  return ratings.sort((a, b) => a - b)[10]!;
}

const veteran = (rating: number): Standing =>
  withTries({ ...INITIAL_STANDING, rating }, Object.fromEntries(Array.from({ length: 100 }, (_, place) => [`old${place}`, { triedAt: 1 + place, solved: place % 2 === 0 }])));

test('a new expert meets expert puzzles after 15, and a new child the easiest after 3', () => {
  expect(ratingAfter(15, 3000, INITIAL_STANDING)).toBeGreaterThan(2600);
  expect(ratingAfter(3, 500, INITIAL_STANDING)).toBeLessThan(700);
});

test('a rating that rests on many tries of an older scale is soon put right, in either direction', () => {
  expect(ratingAfter(20, 3000, veteran(1700))).toBeGreaterThan(2600);
  expect(ratingAfter(15, 600, veteran(1400))).toBeLessThan(900);
});

test('a rating that is right stays near', () => {
  expect(Math.abs(ratingAfter(40, 1800, veteran(1800)) - 1800)).toBeLessThan(75);
});

test('the next puzzle suits the rating, and none comes twice until all have come', () => {
  const ids = LISTINGS.map(({ id }) => id);
  const random = seededRandom(1);
  for (const rating of [600, 1900, 3400]) expect(Math.abs(nextPuzzle(LISTINGS, rating, new Set(), random)!.rating - rating)).toBeLessThanOrEqual(150);
  expect(nextPuzzle(LISTINGS, 3000, new Set(ids.slice(1)), random)).toBe(LISTINGS[0]);
  expect(LISTINGS).toContain(nextPuzzle(LISTINGS, 1000, new Set(ids), random));
});
