import { beforeEach, expect, test, vi } from 'vitest';
import type { ExplorerPosition, GameRecord } from '../../../core/protocol/generated/wire';
import { Refusal } from '../../../core/protocol/refusal';
import type { Answer } from './answer';
import { askSite, siteGame, type SiteApi } from './site-source';

const device = vi.hoisted(() => ({ host: 'server', online: 'on' }));
vi.mock('../../../core/platform', () => ({ checkHost: async () => device.host }));
vi.mock('../../../core/time', async (original) => ({ ...(await original<object>()), sleep: async () => undefined }));
vi.mock('../../../shared/limits', () => ({ onlinePlay: { peek: () => device.online } }));

const players = { white: { id: 'a', kind: 'registered', name: 'Ada', rating: 1500 }, black: { id: 'b', kind: 'guest', name: null, rating: null } } as const;
const POSITION: ExplorerPosition = { moves: [{ text: 'a2-a3', whiteWins: 3, draws: 2, blackWins: 1 }], games: [{ id: 'k3', players, winner: null, endedAt: 0, ply: 4 }] };

const site = { explorer: vi.fn<SiteApi['explorer']>(), game: vi.fn<SiteApi['game']>() };
const ask = (signal = new AbortController().signal): Promise<Answer> => askSite(site, 'turkish', 'W:Wa2:Bh7', signal);

beforeEach(() => {
  Object.assign(device, { host: 'server', online: 'on' });
  site.explorer.mockReset().mockResolvedValue(POSITION);
});

test('an answer has its counts, and games that open at the position', async () => {
  const { moves, listGames } = await ask();
  expect(moves).toEqual([{ move: 'a2-a3', games: 6, white: 3, draw: 2, black: 1 }]);
  expect(await listGames!()).toMatchObject([{ title: 'Ada – Guest', result: 'draw', query: { site: 'k3', ply: '4' } }]);
});

test.each([
  [{ online: 'private' }, 'Parental controls'],
  [{ online: 'off' }, 'Parental controls'],
  [{ host: 'static' }, 'need a Dama server'],
  [{ host: 'unreachable' }, 'cannot be reached'],
])('with %o the site is not asked', async (state, message) => {
  Object.assign(device, state);
  await expect(ask()).rejects.toThrow(message);
  await expect(siteGame(site, 'k3')).rejects.toThrow(message);
  expect(site.explorer).not.toHaveBeenCalled();
});

test('nor is it asked about a position that the player has left', async () => {
  await expect(ask(AbortSignal.abort())).rejects.toMatchObject({ name: 'AbortError' });
  expect(site.explorer).not.toHaveBeenCalled();
});

test.each([
  ['notFound', 'older version', undefined],
  ['restricted', 'Parental controls', undefined],
  ['notNow', 'while you are playing', 'retry'],
  ['offline', 'cannot be reached', 'retry'],
] as const)('the refusal %s names its cause', async (code, message, remedy) => {
  site.explorer.mockRejectedValue(new Refusal(code));
  await expect(ask()).rejects.toMatchObject({ message: expect.stringContaining(message), remedy });
});

test('a game that is still being played is not opened', async () => {
  const record = { info: { players, settings: { variant: 'turkish' } }, startFen: 'W:Wa2:Bh7', moves: ['a2-a3'], outcome: null } as GameRecord;
  site.game.mockResolvedValue(record);
  await expect(siteGame(site, 'k3')).rejects.toThrow('no such finished game');
  site.game.mockResolvedValue({ ...record, outcome: { winner: 'black', reason: 'resignation' } });
  expect(await siteGame(site, 'k3')).toMatchObject({ result: 'black', mainLine: { plies: [{ move: 'a2-a3' }] } });
});
