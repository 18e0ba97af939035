import { expect, test, vi } from 'vitest';
import { levelStrength, MAX_RATING } from '../../core/strength';
import { RELEASE_1_RATINGS } from '../../core/strength/scale';
import { oddsIn } from './odds';
import { lastSetup, setupFen } from './setup';
import version2 from './setup-v2.fixture.json';

const DEFAULTS = { variant: 'turkish', opponent: 'computer', strength: levelStrength(2), matchMe: false, color: 'white', time: 'none', faceToFace: false };

function read(stored: unknown): unknown {
  vi.stubGlobal('localStorage', { getItem: () => JSON.stringify(stored) });
  return lastSetup();
}

test('the choices stored by version 1 open whole, at the strength that its level had', () => {
  const setup = { variant: 'dameo', opponent: 'friend', color: 'random', time: '5+3', faceToFace: true };
  expect(read({ format: 1, level: 7, ...setup })).toEqual({ ...setup, strength: RELEASE_1_RATINGS.dameo[6], matchMe: false });
  expect(read({ format: 1, level: 8 })).toMatchObject({ strength: 'full' });
});

test('the choices stored by version 2 open whole', () => expect({ format: 2, ...read(version2) }).toEqual(version2));

test('a strength beyond the scale becomes its top', () => expect(read({ strength: 1e6 })).toMatchObject({ strength: MAX_RATING }));

test.each([
  ['computer', 'you', 'black'],
  ['computer', 'computer', 'white'],
  ['computer', 'white', undefined],
  ['friend', 'white', 'white'],
  ['friend', 'you', undefined],
])('with Black against a %s, odds from “%s” are given by %s', (opponent, giver, expected) => {
  expect(oddsIn('dameo', setupFen({ ...version2, opponent, odds: { giver, men: 2 } }, 'black'))?.giver).toBe(expected);
});

test('a missing or damaged choice costs only itself', () => {
  expect(read({ format: 1, variant: 'chess', level: 9, time: '5+3' })).toEqual({ ...DEFAULTS, time: '5+3' });
  expect(read({ format: 2, strength: 'x', odds: { giver: 'you', men: 16 }, time: '5+3' })).toEqual({ ...DEFAULTS, time: '5+3' });
});

test.each([null, 3, 'dameo', [[]]])('%j gives the defaults', (stored) => expect(read(stored)).toEqual(DEFAULTS));
