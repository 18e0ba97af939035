import { expect, test } from 'vitest';
import { seededRandom } from '../../core/random';
import { mergeStandings as merge, readStanding } from './standing';

test('standings of either version merge to the same in any order, and lose no puzzle and no day', () => {
  const random = seededRandom(3);
  const some = <T>(all: T[]): T[] => all.filter(() => random() < 0.5);
  const below = (limit: number): number => Math.floor(random() * limit);
  const standing = () => {
    const tried = some([...'abcdef']);
    const tries = Object.fromEntries(some(tried).map((id) => [id, { triedAt: below(3), solved: random() < 0.5 }]));
    return readStanding({ rating: 900 + below(3), tried, tries, solved: below(tried.length + 1), days: some([9, 10, 11]), shown: some([9, 10]) });
  };
  for (let round = 0; round < 500; round++) {
    const [a, b, c] = [standing(), standing(), standing()];
    const both = merge(a, b);
    expect(both).toEqual(merge(b, a));
    expect(merge(both, c)).toEqual(merge(a, merge(b, c)));
    expect(merge(both, a)).toEqual(both);
    expect(readStanding(both)).toEqual(both);
    expect(both).toMatchObject({ tried: expect.arrayContaining([...a.tried, ...b.tried]), days: expect.arrayContaining([...a.days, ...b.days]) });
  }
});

test('an older backup of version 1 leaves the count as it is', () => {
  const [older, newer] = [{ tried: ['a'], solved: 0 }, { tried: ['a', 'b', 'c'], solved: 2 }].map((fields) => readStanding({ rating: 1000, days: [], ...fields }));
  expect(merge(older!, newer!)).toEqual(newer);
});
