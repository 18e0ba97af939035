import { expect, test } from 'vitest';
import { longScore, shortScore } from './score-text';

test('a win that the no-progress rule might spoil is said in words, not as a number of men', () => {
  const score = { kind: 'estimate', value: -11_987 } as const;
  expect([shortScore(score, 'black'), longScore(score, 'black', true)]).toEqual(['+−', 'White should win']);
  expect([shortScore(score, 'white'), longScore(score, 'white', true)]).toEqual(['−+', 'Black should win']);
  expect(shortScore({ kind: 'estimate', value: 250 }, 'black')).toBe('−2.5');
});
