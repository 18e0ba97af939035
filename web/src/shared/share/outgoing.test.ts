import { expect, test } from 'vitest';
import { readPdn } from '../../core/pdn';
import { startFen } from '../../core/rules';
import { fileNameOf } from '../game-link/labels';
import { fromPdn } from '../game-pdn/convert';
import { newSavedGame } from '../saved-games/saved-game';
import { pdnOf, toSharedGame } from './outgoing';

const played = newSavedGame({ variant: 'turkish', startFen: startFen('turkish'), moves: ['a3-a4'], name: '../Elif’s game', white: { name: 'Elif' }, black: { strength: 1234 } });

test('without names, only the computer is named', () => {
  expect(toSharedGame({ game: played }, true)).toMatchObject({ title: '../Elif’s game', names: { white: 'Elif', black: 'Computer, 1234' } });
  expect(toSharedGame({ game: played }, false)).toMatchObject({ title: '', names: { white: '', black: 'Computer, 1234' } });
  expect([true, false].map((withNames) => fileNameOf(toSharedGame({ game: played }, withNames)))).toEqual(['Elif-s-game', 'turkish']);
  expect(pdnOf(played, true)).toContain('Elif');
  expect(pdnOf(played, false)).not.toContain('Elif');
});

test('a player without a name is not called "You" to somebody else', () => {
  expect(toSharedGame({ game: { ...played, white: {} } }, true).names.white).toBe('');
});

test('an imported game loses every tag that could name somebody, and keeps its notes', () => {
  const [entry] = readPdn('[Event "Elif at home"][White "Elif"][Annotator "Elif"][Date "2020.01.02"] 1. a3-a4 {calm} (1. b3-b4) 1... h6-h5', 'turkish');
  const pdn = pdnOf(fromPdn(entry, 'id', 0), false);
  expect(pdn).not.toContain('Elif');
  expect(pdn).toContain('[Date "2020.01.02"]');
  expect(pdn).toContain('{calm} (1. b3-b4)');
});

test('Arabic names go into PDN and file names whole, and without direction marks', () => {
  const game = { ...played, name: '\u200fمباراة محمّد ❤️', white: { name: '\u2067علي\u2069' } };
  expect(pdnOf(game, true)).toContain('[Event "مباراة محمّد ❤️"]');
  expect(pdnOf(game, true)).toContain('[White "علي"]');
  expect(fileNameOf(toSharedGame({ game }, true))).toBe('مباراة-محمّد');
});
