import 'fake-indexeddb/auto';
import { beforeEach, expect, test, vi } from 'vitest';
import { reviewLastMove, type Fault } from '../../core/engine';
import { Game } from '../../core/rules';
import { withResult } from '../../shared/saved-games/changes';
import { toEntry, type Entry } from '../../shared/saved-games/entry';
import { changeGame } from '../../shared/saved-games/game-store';
import { deleteGame } from '../../shared/saved-games/games';
import { resultRecord } from '../../shared/saved-games/result-record';
import { newSavedGame, type SavedGame } from '../../shared/saved-games/saved-game';
import { toStored } from '../../shared/saved-games/stored-review';
import { helpsIn } from '../../shared/study/note-help';
import { loadRepeats } from './due';
import { betterLine, MistakeExercise } from './mistake-exercise';
import { loadReviewedGames, nameSide, ownMistakes, reviewedGamesIn } from './mistakes';
import { readPractice } from './practice';
import { recordRepeat } from './record';

vi.mock('../../core/engine', () => ({ reviewLastMove: vi.fn() }));

const START = 'B:Wc2,c3,c4:Bc6,d7,e5';
const MOVES = ['e5-e4', 'c2-b2', 'e4-e3', 'b2-a2'];
const GAME = Game.from('turkish', START, MOVES);
const line = (...moves: string[]) => ({ moves, pieces: 0, kings: 0 });
const FAULTS: Fault[] = [
  { ply: 0, severity: 'blunder', better: line('e5-f5'), played: line('e5-e4') },
  { ply: 1, severity: 'blunder', better: line('c4-d4', 'e4xc4'), played: line('c2-b2') },
  { ply: 3, severity: 'mistake', better: line('b2-b3'), played: line('b2-a2') },
];

function reviewed(fields: Partial<SavedGame> = {}): SavedGame {
  const saved = newSavedGame({ variant: 'turkish', startFen: START, moves: MOVES, fen: GAME.fen, writer: 'w', result: { reason: 'agreement' }, ...fields });
  return { ...saved, review: toStored({ chances: [0.5, 1, 0.5, 0.5, 0.3], faults: FAULTS }, saved) };
}

const mistakesIn = (...entries: Entry[]) => ownMistakes(entries.flatMap((entry) => reviewedGamesIn(entry, 'turkish')), readPractice('turkish'));
const movesIn = (...entries: Entry[]): string[] => mistakesIn(...entries).map(({ played }) => played.notation);
const asWhite = (id = 'g'): Entry => toEntry(reviewed({ id, black: { strength: 1000 } }));

beforeEach(() => {
  const stored = new Map<string, string>();
  vi.stubGlobal('localStorage', { getItem: (key: string) => stored.get(key) ?? null, setItem: (key: string, value: string) => stored.set(key, value) });
});

test('only the blunders of the player’s own side are puzzles, and a position comes once', () => {
  expect(movesIn(asWhite(), asWhite('again'))).toEqual(['c2-b2']);
  const online = reviewed({ source: 'online' });
  expect(movesIn(withResult(toEntry(online), resultRecord(online, GAME, 'black')))).toEqual(['e5-e4']);
  expect(reviewedGamesIn(asWhite(), 'dameo')).toEqual([]);
});

test.each([{ source: 'imported', black: { strength: 1000 } }, {}] as const)('a game that does not tell the side (%j) waits for the player to name it', (fields) => {
  const saved = reviewed(fields);
  const found = [movesIn(toEntry(saved))];
  for (const side of ['black', 'white', 'neither'] as const) {
    nameSide(saved, side);
    found.push(movesIn(toEntry(saved)));
  }
  expect(found).toEqual([[], ['e5-e4'], ['c2-b2'], []]);
});

test('a missed one comes back for as long as its game is saved', async () => {
  await changeGame('g', () => asWhite());
  await changeGame('unreviewed', () => toEntry({ ...reviewed({ id: 'unreviewed' }), review: undefined }));
  const games = await loadReviewedGames('turkish');
  expect(games.map(({ saved }) => saved.id)).toEqual(['g']);
  const [{ id }] = ownMistakes(games, readPractice('turkish'));
  recordRepeat('turkish', 'mistakes', id, false);
  expect(await loadRepeats('turkish')).toMatchObject([{ path: `/puzzles/turkish/mistakes/${id}` }]);
  await deleteGame('g');
  expect(await loadRepeats('turkish')).toEqual([]);
});

test('one helps in an unfinished game that stands at its position, but not in one that only began alike', () => {
  const mistake = mistakesIn(asWhite())[0]!;
  const helps = (plies: number): boolean[] =>
    [new MistakeExercise(mistake).game.value, betterLine(mistake)].map((shown) => helpsIn(reviewed({ black: { strength: 1000 }, fen: GAME.upTo(plies).fen }), shown));
  expect([helps(0), helps(1)]).toEqual([[false, false], [true, true]]);
});

test.each([
  ['the review’s move', 'c4-d4', undefined, ['solved', true, 'idle']],
  ['the blunder', 'c2-b2', undefined, ['wrong', false, 'idle']],
  ['another move that the review accepts', 'c2-d2', async () => undefined, ['solved', true, 'idle']],
  ['another that it marks', 'c2-d2', async () => FAULTS[1], ['wrong', false, 'idle']],
  ['a move that the engine fails to judge', 'c2-d2', () => Promise.reject(new Error('offline')), ['asking', true, 'failed']],
])('trying %s', async (_, move, verdict, expected) => {
  const engine = vi.mocked(reviewLastMove).mockReset().mockImplementation(verdict!);
  const exercise = new MistakeExercise(mistakesIn(asWhite())[0]!);
  exercise.play(move);
  await vi.waitUntil(() => exercise.engine.value !== 'judging');
  exercise.stop();
  expect([exercise.stage.value, exercise.clean.value, exercise.engine.value]).toEqual(expected);
  expect(engine.mock.calls.map(([game]) => game.moves.map(({ notation }) => notation))).toEqual(verdict ? [['e5-e4', move]] : []);
});
