import { expect, test } from 'vitest';
import { levelStrength, MIN_RATING } from '../../core/strength';
import { RELEASE_1_RATINGS } from '../../core/strength/scale';
import { byStrength, resultsOverTime, streaks, suggestStrength } from './tally';

const [SECOND, THIRD, FOURTH] = [2, 3, 4].map(levelStrength);
const OUTCOMES = { w: 'win', d: 'draw', l: 'loss' };
const games = (letters, fields = {}) =>
  [...letters].map((letter) => ({ outcome: OUTCOMES[letter], variant: 'dameo', strength: THIRD, assisted: false, ...fields }));

test('a draw or a loss ends a streak', () => {
  expect(streaks(games('wwwdwlww'))).toEqual({ current: 2, best: 3 });
  expect(streaks([])).toEqual({ current: 0, best: 0 });
});

test.each([
  ['wwl', {}, { strength: (THIRD + FOURTH) / 2, step: 'up' }],
  ['www', { strength: THIRD - 50 }, { strength: (THIRD + FOURTH) / 2, step: 'up' }],
  ['ww', {}, { strength: THIRD, step: 'stay' }],
  ['wld', {}, { strength: THIRD, step: 'stay' }],
  ['wld', { strength: undefined, level: 5 }, { strength: RELEASE_1_RATINGS.dameo[4], step: 'stay' }],
  ['wwwwwwllldl', {}, { strength: (SECOND + THIRD) / 2, step: 'down' }],
  ['www', { strength: 'full' }, { strength: 'full', step: 'stay' }],
  ['lll', { strength: MIN_RATING }, { strength: MIN_RATING, step: 'stay' }],
  ['lll', { strength: MIN_RATING + 50 }, { strength: MIN_RATING, step: 'down' }],
  ['www', { matched: true }, undefined],
  ['www', { assisted: true }, undefined],
  ['www', { variant: 'turkish' }, undefined],
])('the strength suggested after %s %o', (letters, fields, expected) => {
  expect(suggestStrength(games(letters, fields), 'dameo')).toEqual(expected);
});

test('results are grouped by strength, release 1’s by the strength that their level had', () => {
  const old = (level) => games('w', { strength: undefined, level });
  const third = RELEASE_1_RATINGS.dameo[2];
  const results = [...old(8), ...games('ll', { strength: third + 1 }), ...old(3), ...games('l', { strength: 'full' })];
  const uncounted = [...games('w', { matched: true }), ...games('w', { strength: undefined })];
  expect(byStrength([...results, ...uncounted]).map(([strength, { length }]) => [strength, length])).toEqual([[third, 1], [third + 1, 2], ['full', 2]]);
});

test.each([[0, 'day'], [12, 'day'], [13, 'week'], [90, 'week'], [91, 'month'], [360, 'month']])(
  'games over %i days are all charted, by %s',
  (days, expected) => {
    const results = Array.from({ length: days + 1 }, (_, day) => ({ outcome: 'win', endedAt: Date.UTC(2026, 0, 1 + day, 12) }));
    const { unit, periods } = resultsOverTime(results);
    expect(unit).toBe(expected);
    expect(periods.reduce((sum, period) => sum + period.win, 0)).toBe(days + 1);
  },
);
