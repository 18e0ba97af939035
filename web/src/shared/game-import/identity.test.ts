import { expect, test } from 'vitest';
import { readPdn } from '../../core/pdn';
import { startFen } from '../../core/rules';
import { levelStrength } from '../../core/strength';
import { RELEASE_1_RATINGS } from '../../core/strength/scale';
import { fromPdn, toPdn } from '../game-pdn/convert';
import { listedAt, newSavedGame, summarise } from '../saved-games/saved-game';
import { exportDate, fingerprint, isExportOf, STAND_IN_NAMES } from './identity';

const read = (pdn: string) => [...readPdn(pdn, 'turkish')][0];
const played = newSavedGame({ variant: 'turkish', startFen: startFen('turkish'), moves: ['a3-a4', 'h6-h5'], black: { strength: levelStrength(3) }, createdAt: Date.UTC(2026, 11, 25, 23) });
const old = { ...played, black: { level: 3 } };

function matches(pdn: string, game = played): boolean {
  const date = exportDate(read(pdn).game);
  return date !== undefined && isExportOf(read(pdn).game, date, game);
}

test('an export is known again: after a rename, after more moves, and from release 1 in Turkish in another time zone', () => {
  expect(matches(toPdn(played))).toBe(true);
  expect(matches(toPdn(played), { ...played, name: 'Renamed', moves: [...played.moves, 'b3-b4'] })).toBe(true);
  expect(matches('[Date "2026.12.26"]\n[White "Siz"]\n[Black "Bilgisayar, seviye 3"]\n[Result "*"]\n[GameType "30,W,8,8,A0,0"]\n\n1. a3-a4 h6-h5 *', old)).toBe(true);
});

test('a game of release 1 is exported with the strength that it was played at, and is known again', () => {
  const against = (strength: number) => ({ ...played, black: { strength } });
  const third = RELEASE_1_RATINGS.turkish[2];
  expect(toPdn(old)).toBe(toPdn(against(third)));
  expect([matches(toPdn(old), old), matches(toPdn(old), against(third + 1))]).toEqual([true, false]);
});

test.each([{ strength: 1230 }, { strength: levelStrength(3), matched: true }, { strength: 'full' }, { level: 8 }])('a game against %o is known again', (black) => {
  expect(matches(toPdn({ ...played, black }), { ...played, black })).toBe(true);
});

test.each([
  ['another day', /Date "[^"]*"/, 'Date "2026.11.25"'],
  ['another player', 'You', 'Ayşe'],
  ['another level', 'level 3', 'level 4'],
  ['another move', 'h6-h5', 'g6-g5'],
  ['a further move', 'h6-h5', 'h6-h5 2. b3-b4'],
  ['a comment', 'h6-h5', 'h6-h5 {bold}'],
  ['a result', /Result "\*"([^]*)\*/, 'Result "1-0"$1'],
  ['a tag of its own', '[White', '[Site "Club"]\n[White'],
])('a game with %s is not taken for the export', (_, from, to) => expect(matches(toPdn(played).replace(from, to))).toBe(false));

test('every language’s names for a nameless player are known', () => {
  const files = import.meta.glob('../../locales/*/{game-view,rules}.json', { eager: true, import: 'default' });
  const names = Object.values(files).flatMap((file) => ['you', 'guest', 'deletedPlayer', 'color.white', 'color.black'].flatMap((key) => file[key] ?? []));
  expect(names.sort()).toEqual([...STAND_IN_NAMES].sort());
});

test.each(['[Event "Club"]\n', '[Event "?"]\n', ''])('an imported game with the tag %j is exported under its new name, and is still the same game', (tag) => {
  const original = read(`${tag}[White "Ayşe"]\n1. a3-a4 {quiet} *`);
  const game = fromPdn(original, 'id', 0);
  expect(toPdn(game)).toBe(original.pdn);
  const once = read(toPdn({ ...game, name: 'The "final"' }));
  const twice = read(toPdn({ ...fromPdn(once, 'id', 0), name: '' }));
  expect([once, twice].map((entry) => fromPdn(entry, 'id', 0).name)).toEqual(['The "final"', '']);
  expect([once, twice].map((entry) => fingerprint(entry.game))).toEqual([fingerprint(original.game), fingerprint(original.game)]);
  expect(fingerprint(read('[Event "Other"]\n[White "Ayşe"]\n1. a3-a4 {quiet} *').game)).not.toBe(fingerprint(original.game));
});

test('a game is the one that release 1 imported, though that numbered it from 1 and dropped a double forfeit', () => {
  const [written, stored] = ['23. a2-a3 0-0', '1. a2-a3 *'].map((moves) => fingerprint(read(`[FEN "W:Wa2,b2:Bh7,g7"]\n${moves}`).game));
  expect(written).toBe(stored);
});

test.each([
  ['1987.05.03', [1987, 5, 3]],
  ['03.05.1987', [1987, 5, 3]],
  ['1987-05-03', [1987, 5, 3]],
  ['1987.05.??', [1987, 5]],
  ['1987.02.30', [1987, 2]],
  ['1987.??.??', [1987]],
  ['????.??.??', []],
  ['spring', []],
])('an imported game of %s is listed under %j', (date, playedOn) => {
  const summary = summarise({ ...played, source: 'imported', pdn: `[Date "${date}"]\n\n*`, updatedAt: Date.UTC(2026, 5) });
  expect([summary.playedOn, new Date(listedAt(summary)).getFullYear()]).toEqual([playedOn, playedOn[0] ?? 2026]);
});
