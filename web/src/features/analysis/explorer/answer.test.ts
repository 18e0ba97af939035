import { expect, test } from 'vitest';
import { seededRandom } from '../../../core/random';
import { percentages, RESULTS } from './answer';

test('games without a result have no percentages', () => {
  expect(percentages({ white: 0, draw: 0, black: 0 })).toBeUndefined();
});

test('percentages add up to 100, and each is within 1 of its share', () => {
  const random = seededRandom(3);
  const some = (): number => Math.floor(random() * 12);
  for (let round = 0; round < 300; round++) {
    const counts = { white: some(), draw: some(), black: 1 + some() };
    const shares = percentages(counts)!;
    expect(shares.white + shares.draw + shares.black).toBe(100);
    for (const result of RESULTS) expect(Math.abs(shares[result] - (100 * counts[result]) / (counts.white + counts.draw + counts.black))).toBeLessThan(1);
  }
});
