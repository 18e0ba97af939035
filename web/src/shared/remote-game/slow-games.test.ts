import { afterEach, expect, test, vi } from 'vitest';
import type { GameInfo } from '../../core/protocol/generated/wire';
import { Game } from '../../core/rules';
import { DAY_MS } from '../../core/time';
import { isOwnLiveGame, noteOwnGame, ownLiveGames } from './own-games';
import { slowGames } from './slow-games';
import fixture from './slow-games-v1.fixture.json';
import { isNear, timeLeftText } from './time-left';
import { hasLivePosition } from './use-is-live';

const HOUR_MS = 3600_000;
const MOVES = ['a3-a4', 'h6-h5', 'b3-b4', 'g6-g5', 'c3-c4', 'f6-f5', 'a2-a3', 'h7-h6', 'b2-b3'];
const guest = (id: string) => ({ id, kind: 'guest', name: null, rating: null }) as const;
const info: GameInfo = {
  id: 'g',
  settings: { variant: 'turkish', clock: null, rated: false, fen: null },
  players: { white: guest('w'), black: guest('b') },
  private: true,
  spectators: false,
  startedAt: 0,
};

const after = (plies: number): Game => Game.from('turkish', undefined, MOVES.slice(0, plies));
const lineTo = (plies: number): string[] => Array.from({ length: plies + 1 }, (_, ply) => after(ply).fen);
const note = (plies: number, outcome = null): void => noteOwnGame('online', { info, game: after(plies), you: 'white', outcome, slow: { days: 3, deadline: undefined } });

afterEach(() => {
  slowGames.store(undefined);
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('a slow game is no live game, and is listed until it ends', () => {
  const stored = {};
  vi.stubGlobal('localStorage', Object.setPrototypeOf(stored, { getItem: (key) => stored[key], setItem: (key, value) => (stored[key] = value) }));
  note(2);
  note(3);
  expect(ownLiveGames('online')).toEqual([]);
  expect(slowGames.value.games).toMatchObject([{ id: 'g', yourMove: false, plies: 3 }]);
  note(3, { winner: 'black', reason: 'timeout' });
  expect(slowGames.value.games).toEqual([]);
});

test('in the opening the present position and the next moves are barred, but not the games that pass through it', () => {
  note(0);
  expect(isOwnLiveGame('turkish', lineTo(0))).toBe(false);
  note(2);
  expect([1, 2, 3, 9].map((plies) => isOwnLiveGame('turkish', lineTo(plies)))).toEqual([false, true, true, false]);
});

test('a line that is judged at every position is barred however far it goes past the present one', () => {
  note(2);
  expect([after(1), after(2), after(9), Game.from('turkish', after(3).fen, MOVES.slice(3))].map(hasLivePosition)).toEqual([false, true, true, false]);
});

test('later, every line through the latest positions is barred', () => {
  note(8);
  expect([6, 7, 8, 9].map((plies) => isOwnLiveGame('turkish', lineTo(plies)))).toEqual([false, true, true, true]);
  expect(isOwnLiveGame('dameo', lineTo(8))).toBe(false);
});

test('a list stored in format 1 opens whole, and bars the engine until well past the deadline', async () => {
  vi.resetModules();
  vi.stubGlobal('localStorage', { getItem: () => JSON.stringify(fixture) });
  const opened = await import('./slow-games');
  expect(opened.slowGames.value).toEqual(fixture);
  const [{ deadline, fen }] = fixture.games;
  const barredAfter = (days: number): boolean => {
    vi.setSystemTime(deadline + days * DAY_MS);
    return opened.isOwnSlowGame('turkish', [fen]);
  };
  expect([-1, 7, 9].map(barredAfter)).toEqual([true, true, false]);
});

test.each([
  [3 * DAY_MS - 2000, '3 d'],
  [DAY_MS + 5.9 * HOUR_MS, '1 d 5 h'],
  [DAY_MS - HOUR_MS / 2, '23 h'],
  [59 * 60_000, '59 min'],
  [1, '1 min'],
  [-5000, '0 min'],
])('%d ms read as %s', (ms, text) => expect(timeLeftText(ms)).toBe(text));

test('a deadline is near in the last quarter, or on the last day', () => {
  expect([isNear(7 * HOUR_MS, 1), isNear(6 * HOUR_MS, 1), isNear(25 * HOUR_MS, 14), isNear(24 * HOUR_MS, 14)]).toEqual([false, true, false, true]);
});
