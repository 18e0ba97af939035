import { expect, test } from 'vitest';
import { resultsOverTime, streaks, suggestLevel } from './tally';

const OUTCOMES = { w: 'win', d: 'draw', l: 'loss' };
const games = (letters, fields = {}) =>
  [...letters].map((letter) => ({ outcome: OUTCOMES[letter], variant: 'dameo', level: 3, assisted: false, ...fields }));

test('a draw or a loss ends a streak', () => {
  expect(streaks(games('wwwdwlww'))).toEqual({ current: 2, best: 3 });
  expect(streaks([])).toEqual({ current: 0, best: 0 });
});

test.each([
  ['wwl', {}, { level: 4, step: 'up' }],
  ['ww', {}, { level: 3, step: 'stay' }],
  ['wld', {}, { level: 3, step: 'stay' }],
  ['wwwwwwllldl', {}, { level: 2, step: 'down' }],
  ['www', { level: 8 }, { level: 8, step: 'stay' }],
  ['lll', { level: 1 }, { level: 1, step: 'stay' }],
  ['www', { assisted: true }, undefined],
  ['www', { variant: 'turkish' }, undefined],
])('the level suggested after %s %o', (letters, fields, expected) => {
  expect(suggestLevel(games(letters, fields), 'dameo')).toEqual(expected);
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
