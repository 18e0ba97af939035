import { afterEach, expect, test, vi } from 'vitest';
import { Channel } from '../../core/protocol/channel';
import type { ClientMessage, ErrorCode, Event, Snapshot } from '../../core/protocol/generated/wire';
import { Game, startFen } from '../../core/rules';
import { LiveGame } from './live-game';
import { forgetOwnGames, isOwnLiveGame, noteOwnGame, ownLiveGames } from './own-games';
import fixture from './own-games-v1.fixture.json';
import { isRematchOf, offerOf } from './state';

const guest = (id: string) => ({ id, kind: 'guest', name: null, rating: null }) as const;
const moved = (by: 'white' | 'black', text: string): Event => ({ type: 'moved', by, text, clock: null });
const settle = () => vi.advanceTimersByTimeAsync(0);

function snapshot(moves: string[]): Snapshot {
  return {
    info: {
      id: 'g',
      settings: { variant: 'turkish', clock: null, rated: false, fen: null },
      players: { white: guest('w'), black: guest('b') },
      private: true,
      spectators: true,
      startedAt: 0,
    },
    seq: moves.length,
    you: 'white',
    startFen: startFen('turkish'),
    moves,
    offers: [],
    outcome: null,
    ratings: null,
    rematch: null,
    chat: [],
    chatLevel: 'on',
    muted: false,
    status: { links: { white: { state: 'online' }, black: { state: 'online' } }, spectators: 0, clock: null, paused: false, abortInMs: null },
  };
}

/** White's side of a game, with the test as its host. */
function seated() {
  vi.useFakeTimers();
  const channel = new Channel();
  const sent: ClientMessage[] = [];
  const live = new LiveGame(channel, 'g');
  const connect = (moves: string[]): void => {
    channel.open((message) => sent.push(message));
    channel.receive({ type: 'snapshot', snapshot: snapshot(moves) });
  };
  live.start();
  connect([]);
  return {
    channel,
    live,
    connect,
    sentOf: (type: string) => sent.filter((message) => message.type === type),
    moves: () => live.state.value.game.moves.map((move) => move.notation),
    event: (seq: number, event: Event) => channel.receive({ type: 'event', game: 'g', seq, event }),
    refuse: (code: ErrorCode) => channel.receive({ type: 'error', id: sent.at(-1).id, error: { code, message: '', retryAfterMs: null } }),
  };
}

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('a move is not part of the game until the host says so, and is overdue after a second', async () => {
  const { live, moves, event } = seated();
  void live.play('e3-e4');
  expect([moves(), live.pending.value.overdue]).toEqual([[], false]);
  await vi.advanceTimersByTimeAsync(1000);
  expect([moves(), live.pending.value.overdue]).toEqual([[], true]);
  event(1, moved('white', 'e3-e4'));
  expect([moves(), live.pending.value]).toEqual([['e3-e4'], undefined]);
});

test('a move that was lost with the link is sent again unchanged', async () => {
  const { channel, live, connect, sentOf } = seated();
  void live.play('e3-e4');
  channel.close();
  await vi.advanceTimersByTimeAsync(5000);
  connect([]);
  await settle();
  const [first, second, ...more] = sentOf('act');
  expect([{ ...second, id: first.id }, more]).toEqual([first, []]);
});

test('a move whose answer was lost is not sent again', async () => {
  const { channel, live, connect, sentOf, moves } = seated();
  const played = live.play('e3-e4');
  channel.close();
  await settle();
  connect(['e3-e4', 'a6-a5']);
  await played;
  expect([sentOf('act').length, moves(), live.pending.value]).toEqual([1, ['e3-e4', 'a6-a5'], undefined]);
});

test('a waiting move that one from another device has overtaken is not sent, and says so', async () => {
  const { channel, live, connect, sentOf, moves } = seated();
  channel.close();
  const played = live.play('e3-e4');
  connect(['d3-d4']);
  await expect(played).rejects.toMatchObject({ code: 'stale' });
  expect([sentOf('act'), moves(), live.pending.value]).toEqual([[], ['d3-d4'], undefined]);
});

test('a refused move is withdrawn, with the reason', async () => {
  const { live, refuse } = seated();
  const played = live.play('e3-e4');
  refuse('storageUnavailable');
  await expect(played).rejects.toMatchObject({ code: 'storageUnavailable' });
  expect(live.pending.value).toBeUndefined();
});

test('a repeated event is ignored, an unknown one is counted, and a gap asks for a snapshot', () => {
  const { live, event, moves, sentOf } = seated();
  event(1, moved('white', 'e3-e4'));
  event(1, moved('white', 'e3-e4'));
  event(2, { type: 'fromTheFuture' } as unknown as Event);
  event(3, moved('black', 'a6-a5'));
  expect(sentOf('follow')).toHaveLength(1);
  event(5, moved('black', 'b6-b5'));
  expect([moves(), sentOf('follow').length, live.current.value]).toEqual([['e3-e4', 'a6-a5'], 2, false]);
});

test('a host that sends an illegal move is not believed', () => {
  const { live, event, moves } = seated();
  event(1, moved('white', 'e3-e7'));
  expect(moves()).toEqual([]);
  expect(live.failure.value).toMatchObject({ code: 'illegalMove' });
});

test('a request is sent once until it is answered', async () => {
  const { live, sentOf, refuse } = seated();
  const ask = () => live.act({ type: 'offer', kind: 'takeback' }).catch((error) => error.code);
  const answers = [ask(), ask()];
  refuse('notNow');
  expect([await Promise.all(answers), sentOf('act').length]).toEqual([['notNow', 'notNow'], 1]);
  void ask();
  expect(sentOf('act')).toHaveLength(2);
});

test('a rematch offer counts only while its maker is there, and its game is known before the event names it', () => {
  const { live, event } = seated();
  const { info } = live.state.value;
  const next = { ...info, id: 'next', players: { white: info.players.black, black: info.players.white } };
  expect(isRematchOf(next, live.state.value)).toBe(false);
  event(1, { type: 'offers', offers: [{ kind: 'rematch', by: 'black', takeback: null }], declined: null });
  const state = live.state.value;
  expect([isRematchOf(next, state), isRematchOf({ ...next, players: { ...next.players, white: guest('x') } }, state)]).toEqual([true, false]);
  expect(offerOf(state, 'rematch').by).toBe('black');
  expect(offerOf({ ...state, away: { white: undefined, black: { claimAt: undefined } } }, 'rematch')).toBeUndefined();
});

test('a slow game keeps its days through moves and snapshots, and has a deadline only for the present turn', () => {
  const { channel, live, connect, event } = seated();
  const deadline = (game: string, at: number) => channel.receive({ type: 'deadline', game, seq: 0, days: 3, deadline: at });
  deadline('other', 1);
  expect(live.state.value.slow).toBeUndefined();
  deadline('g', 5000);
  expect(live.state.value.slow).toEqual({ days: 3, deadline: 5000 });
  event(1, moved('white', 'e3-e4'));
  expect(live.state.value.slow).toEqual({ days: 3, deadline: undefined });
  connect(['e3-e4']);
  expect(live.state.value.slow.days).toBe(3);
});

test('the offer of a slow rematch counts while its maker is away', () => {
  const { live, event } = seated();
  event(1, { type: 'offers', offers: [{ kind: 'rematch', by: 'black', takeback: null }], declined: null });
  const state = { ...live.state.value, away: { white: undefined, black: { claimAt: undefined } }, slow: { days: 3, deadline: undefined } };
  expect(offerOf(state, 'rematch').by).toBe('black');
});

function stubStorage(values: object = {}): void {
  const stored: Record<string, string> = Object.fromEntries(Object.entries(values).map(([key, value]) => [key, JSON.stringify(value)]));
  const methods = { getItem: (key) => stored[key], setItem: (key, value) => (stored[key] = value), removeItem: (key) => delete stored[key] };
  vi.stubGlobal('localStorage', Object.setPrototypeOf(stored, methods));
}

test('a stored own game lapses only once its server must have given it up', () => {
  stubStorage(fixture);
  vi.useFakeTimers();
  const after = (days: number) => {
    vi.setSystemTime(fixture['dama.live.online.old'].heardAt + days * 24 * 3600_000);
    return ownLiveGames('online', 'nearby').map(({ id, timed }) => `${id} ${timed}`);
  };
  expect([after(7), after(100)]).toEqual([['old true', 'untimed false'], ['untimed false']]);
});

test('a game that has moved on bars no other with the same opening', () => {
  stubStorage();
  const game = Game.from('turkish', undefined, ['a3-a4', 'h6-h5', 'b3-b4', 'g6-g5', 'c3-c4', 'f6-f5', 'a2-a3']);
  noteOwnGame('nearby', { ...seated().live.state.value, game });
  expect([0, 1, 6].map((ply) => isOwnLiveGame('turkish', [game.moves[ply].after]))).toEqual([false, true, true]);
});

test('the positions of an own game are barred to the engine until it ends', () => {
  stubStorage();
  const { live, event } = seated();
  event(1, moved('white', 'e3-e4'));
  const state = live.state.value;
  const barred = () => isOwnLiveGame('turkish', [state.game.fen]);

  noteOwnGame('online', { ...state, you: null });
  expect(barred()).toBe(false);
  noteOwnGame('online', state);
  expect(barred()).toBe(true);
  expect(isOwnLiveGame('turkish', [startFen('turkish'), Game.from('turkish').play('a3-a4').fen])).toBe(false);
  forgetOwnGames('online', [{ id: 'g' }]);
  forgetOwnGames('nearby', []);
  expect(barred()).toBe(true);
  noteOwnGame('online', { ...state, outcome: { winner: 'black', reason: 'resignation' } });
  expect(barred()).toBe(false);
});

test('a game knows its own tournament, through a reconnection too', () => {
  const { channel, live, connect } = seated();
  channel.receive({ type: 'tournament', game: 'other', tournament: 'X' });
  expect(live.state.value.tournament).toBeUndefined();
  channel.receive({ type: 'tournament', game: 'g', tournament: 'T' });
  connect([]);
  expect(live.state.value.tournament).toBe('T');
});
