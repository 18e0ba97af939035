import { expect, test } from 'vitest';
import { seededRandom } from '../../core/random';
import type { Theme } from './puzzle';
import { chanceToSolve } from './rating';
import { INITIAL_STANDING, withTries } from './standing';
import { themeStrengths, type Verdict } from './theme-strength';

type Group = [theme: Theme, rating: number, solved: number, tried: number];

function verdicts(groups: Group[], triedAt = 1): Partial<Record<Theme, Verdict>> {
  const all = groups.flatMap(([theme, rating, solved, tried]) => Array.from({ length: tried }, (_, place) => ({ id: theme + place, rating, themes: [theme], solved: place < solved })));
  const standing = withTries(INITIAL_STANDING, Object.fromEntries(all.map(({ id, solved }) => [id, { triedAt, solved }])));
  return Object.fromEntries(themeStrengths(standing, all).map(({ theme, verdict }) => [theme, verdict]));
}

test('a clear difference at one difficulty makes themes strong and weak', () => {
  expect(verdicts([['sacrifice', 1400, 20, 40], ['threat', 1400, 1, 12], ['sweep', 1400, 11, 12]])).toMatchObject({ sacrifice: 'even', threat: 'weak', sweep: 'strong', king: 'unknown' });
});

test('the same scores mean nothing where difficulty explains them', () => {
  expect(verdicts([['sacrifice', 1400, 20, 40], ['threat', 1800, 1, 12], ['sweep', 1000, 11, 12]])).toMatchObject({ threat: 'even', sweep: 'even' });
});

test('there is no verdict on few tries, with nothing to compare, or on release 1’s tries', () => {
  expect(verdicts([['sacrifice', 1400, 30, 40], ['threat', 1400, 0, 7]])).toMatchObject({ sacrifice: 'unknown', threat: 'unknown' });
  expect(verdicts([['sacrifice', 1400, 30, 40], ['threat', 1400, 0, 20]], -60)).toMatchObject({ sacrifice: 'unknown', threat: 'unknown' });
});

test.each([0, 10])('%i of 10 in every theme makes none stand out', (solved) => {
  expect(verdicts([['sacrifice', 800, solved, 10], ['threat', 2800, solved, 10]])).toMatchObject({ sacrifice: 'even', threat: 'even' });
});

test('luck alone gives a verdict less than one time in ten', () => {
  const random = seededRandom(5);
  const group = (theme: Theme, rating: number, tried: number): Group => [theme, rating, Array.from({ length: tried }).filter(() => random() < chanceToSolve(1500, rating)).length, tried];
  const found = Array.from({ length: 500 }, () => verdicts([group('sacrifice', 1450, 60), group('threat', 1600, 15)]).threat);
  expect(found.filter((verdict) => verdict !== 'even').length).toBeLessThan(50);
});
