import { expect, test } from 'vitest';
import { MAX_RATING } from '../../core/strength';
import { RELEASE_1_RATINGS } from '../../core/strength/scale';
import { isResultRecord } from '../saved-games/result-record';
import stored from '../saved-games/result-v2.fixture.json';
import { FIRST_RATING } from './estimate';
import { playerRating, ratingChange } from './rating';

const win = { ...stored, strength: FIRST_RATING };
const rating = (...results) => playerRating(results, 'dameo');

test('a result of format 2 is read, and counts', () => {
  expect(isResultRecord(stored)).toBe(true);
  expect(rating(stored)).toBeGreaterThan(stored.strength);
});

test.each([{ assisted: true }, { variant: 'turkish' }, { opponent: 'online', strength: undefined }, { plies: 1 }])('a result with %o does not count', (fields) => {
  expect(rating({ ...win, ...fields })).toBe(FIRST_RATING);
  expect(ratingChange([{ ...win, ...fields }], 'dameo', win.id)).toBeUndefined();
});

test('a result of format 1 counts at the strength of release 1’s level', () => {
  const old = (level) => ({ ...win, format: 1, strength: undefined, matched: undefined, level });
  expect(isResultRecord(old(5))).toBe(true);
  expect(rating(old(5))).toBe(rating({ ...win, strength: RELEASE_1_RATINGS.dameo[4] }));
  expect(rating(old(8))).toBe(MAX_RATING);
});

test('the order in which results are stored does not matter, and each game’s change leads to the next', () => {
  const results = ['win', 'loss', 'win', 'draw', 'loss'].map((outcome, index) => ({ ...win, outcome, id: `g${index}`, endedAt: index >> 1 }));
  const changes = results.map(({ id }) => ratingChange([...results].reverse(), 'dameo', id));
  expect(changes.map(({ before }) => before)).toEqual([FIRST_RATING, ...changes.slice(0, -1).map(({ after }) => after)]);
  expect(changes.at(-1).after).toBe(rating(...results));
});
