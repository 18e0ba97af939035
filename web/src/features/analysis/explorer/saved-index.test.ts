// The index over the real storage code.
import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { beforeEach, expect, test, vi } from 'vitest';
import databaseV1 from '../../../../e2e/fixtures/database-v1.json';
import { Game, startFen, type Color, type Variant } from '../../../core/rules';
import { changed, merged, withoutGame } from '../../../shared/saved-games/changes';
import { toEntry, type Entry } from '../../../shared/saved-games/entry';
import { resultRecord } from '../../../shared/saved-games/result-record';
import { newSavedGame, type SavedGame } from '../../../shared/saved-games/saved-game';
import type { GameIndex } from './game-index';

// A page's modules are loaded afresh for each test, but the rules stay started.
vi.mock('../../../generated/wasm/rules', (original) => original());

let page: typeof import('./saved-index') & typeof import('../../../shared/saved-games/game-store') & typeof import('../../../core/storage/database');
let hear: (event: { data: unknown }) => void;

beforeEach(async () => {
  vi.resetModules();
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal(
    'BroadcastChannel',
    class {
      postMessage(): void {}
      addEventListener(_: string, listener: typeof hear): void {
        hear = listener;
      }
    },
  );
  page = { ...(await import('./saved-index')), ...(await import('../../../shared/saved-games/game-store')), ...(await import('../../../core/storage/database')) };
});

const WHITE_WON = { result: { winner: 'white', reason: '' } } as const;
const DRAWN = { result: { reason: '' } };

const after = (moves: string, fen?: string, variant: Variant = 'turkish'): Game => Game.from(variant, fen, moves.split(' ').filter(Boolean));

function saved(id: string, moves: string, fields: Partial<SavedGame> = {}): SavedGame {
  const game = after(moves, fields.startFen, fields.variant);
  return newSavedGame({ id, variant: game.variant, startFen: game.startFen, fen: game.fen, moves: game.moves.map(({ notation }) => notation), writer: id, ...fields });
}

const store = (...games: SavedGame[]): Promise<unknown> => page.changeGames(games.map((game) => [game.id, (entry) => merged(entry, toEntry(game))]));

const find = async ({ variant, fen }: Game, side?: Color): Promise<ReturnType<GameIndex['find']>> => (await page.currentIndex()).find(variant, fen, side);
const played = async (game: Game, side?: Color): Promise<string[]> => (await find(game, side)).moves.map(({ move, games }) => `${move} ${games}`);

/** As another tab would, whose announcement is the test's to make. */
const storeElsewhere = (game: SavedGame): Promise<unknown> => page.withDatabase((db) => db.put('games', toEntry(game).record));

test('transpositions meet, and a game without a result counts as played only', async () => {
  await store(
    saved('a', 'a3-a4 h6-h5 b3-b4 g6-g5', WHITE_WON),
    saved('b', 'b3-b4 h6-h5 a3-a4 g6-g5', DRAWN),
    saved('c', 'b3-b4 h6-h5 a3-a4 g6-g5'),
    saved('d', 'a3-a4 h6-h5 b3-b4 f6-f5', { result: { winner: 'black', reason: '' } }),
    saved('ended', 'a3-a4 h6-h5 b3-b4', DRAWN),
  );
  const { moves, matches } = await find(after('a3-a4 h6-h5 b3-b4'));
  expect(moves).toEqual([
    { move: 'g6-g5', games: 3, white: 1, draw: 1, black: 0 },
    { move: 'f6-f5', games: 1, white: 0, draw: 0, black: 1 },
  ]);
  expect(matches.map(({ summary, ply }) => `${summary.id} ${ply}`)).toEqual(['a 3', 'b 3', 'c 3', 'd 3', 'ended 3']);
});

test('a game that repeats a position counts once, with its first move there', async () => {
  await store(saved('a', 'a3-a4 h6-h5 a4-b4 h5-g5 b4-a4 g5-h5 c3-c4'));
  expect(await played(after('a3-a4 h6-h5'))).toEqual(['a4-b4 1']);
});

test('a game that was continued in two ways counts once, and both ways are found', async () => {
  await store(saved('a', 'a3-a4 h6-h5 b3-b4', { updatedAt: 1 }), saved('a', 'a3-a4 g6-g5 c3-c4', { writer: 'other', updatedAt: 2 }));
  expect(await played(after(''))).toEqual(['a3-a4 1']);
  expect((await find(after('a3-a4 g6-g5'))).matches.map(({ summary }) => summary.id)).toEqual(['a~2']);
});

test('two routes of one capture are one move', async () => {
  const fen = 'W:WKa2:Bb2,a3,c3,b4,h7';
  await store(saved('a', 'a2xa4xc4xc2xa2', { startFen: fen }), saved('b', 'a2xc2xc4xa4xa2', { startFen: fen }));
  expect(await played(after('', fen))).toEqual(['a2xa4xc4xc2xa2 2']);
});

test('the two Dameos share a start, and no games', async () => {
  await store(saved('a', 'c3-c4', { variant: 'dameo' }), saved('b', 'd3-d4', { variant: 'dameo-diagonal' }));
  expect(await played(Game.from('dameo'))).toEqual(['c3-c4 1']);
});

test('the player has the side that the computer has not, or that an online result names', async () => {
  const online = saved('online', 'c3-c4', { source: 'online', ...WHITE_WON });
  await store(saved('white', 'a3-a4', { black: { strength: 800 } }), saved('black', 'b3-b4', { white: { strength: 800 } }), online, saved('friends', 'd3-d4'));
  await page.changeGame('online', (entry: Entry) => changed(entry, { result: resultRecord(online, after('c3-c4'), 'black') }));
  expect(await played(after(''), 'white')).toEqual(['a3-a4 1']);
  expect(await played(after(''), 'black')).toEqual(['b3-b4 1', 'c3-c4 1']);
});

test('it follows saves and deletions, and another tab of this release or an earlier one', async () => {
  await store(saved('a', 'a3-a4'));
  expect(await played(after(''))).toEqual(['a3-a4 1']);
  await store(saved('a', 'a3-a4 h6-h5', { revision: 1 }), saved('b', 'b3-b4'));
  expect(await played(after('a3-a4'))).toEqual(['h6-h5 1']);
  await page.changeGame('a', (entry) => withoutGame(entry, 'a', 5));
  expect(await played(after(''))).toEqual(['b3-b4 1']);
  await page.eraseGame('b');

  await storeElsewhere(saved('c', 'c3-c4'));
  await storeElsewhere(saved('d', 'd3-d4'));
  hear({ data: ['c'] });
  expect(await played(after('')), 'only the named game is read').toEqual(['c3-c4 1']);
  hear({ data: null });
  expect(await played(after(''))).toEqual(['c3-c4 1', 'd3-d4 1']);
});

test('several batches are read whole, with a game that is saved meanwhile', async () => {
  await store(...Array.from({ length: 250 }, (_, number) => saved(`g${number}`, 'a3-a4')));
  const saving: Promise<unknown>[] = [];
  const stop = page.gamesRead.subscribe((count) => count === 100 && saving.push(store(saved('a', 'b3-b4'))));
  await page.currentIndex();
  stop();
  await Promise.all(saving);
  expect(await played(after(''))).toEqual(['a3-a4 250', 'b3-b4 1']);
});

test('damaged games are counted, and cost only themselves', async () => {
  await store(saved('whole', 'a3-a4'), saved('elsewhere', 'b3-b4', { fen: startFen('turkish') }), saved('bad fen', 'b3-b4', { fen: '?' }), { ...saved('bad move', 'b3-b4'), moves: ['', 'x', 'z9xx'] });
  await page.withDatabase((db) => db.put('games', { id: 'unreadable' }));
  expect(await played(after(''))).toEqual(['a3-a4 1']);
  expect((await page.currentIndex()).damaged).toBe(4);
});

test('the games of release 1 are found', async () => {
  await page.withDatabase((db) => Promise.all(databaseV1.games.map((game) => db.put('games', game))));
  for (const { id, variant, startFen: fen } of databaseV1.games) {
    expect((await find(Game.from(variant as Variant, fen))).matches.map(({ summary }) => summary.id)).toContain(id);
  }
});

test('after blocked storage, the next lookup reads everything', async () => {
  await store(saved('a', 'a3-a4'));
  vi.spyOn(IDBDatabase.prototype, 'transaction').mockImplementationOnce(() => {
    throw new DOMException('', 'SecurityError');
  });
  await expect(page.currentIndex()).rejects.toMatchObject({ name: 'SecurityError' });
  expect(await played(after(''))).toEqual(['a3-a4 1']);
});
