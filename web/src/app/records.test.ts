// Opens the small records of `localStorage` that have no fixture beside their own code.
import { expect, test, vi } from 'vitest';
import fixture from './records-v1.fixture.json';

const { ownGames, keepGame } = vi.hoisted(() => ({ ownGames: vi.fn(), keepGame: vi.fn() }));
vi.mock('../features/online/api', () => ({ api: { ownGames } }));
vi.mock('../shared/remote-game/record', () => ({ keepGame, savedId: String, withoutFormerPlayers: String }));
vi.mock('../shared/saved-games/game-store', () => ({ changeGames: async () => [] }));

const items = Object.fromEntries(Object.entries(fixture).map(([key, value]) => [key, JSON.stringify(value)]));
// Some records are read as their module loads, so each test imports its own.
vi.stubGlobal('localStorage', Object.setPrototypeOf(items, { getItem: (key: string) => items[key] ?? null }));
vi.stubGlobal('document', { addEventListener: () => undefined });
vi.stubGlobal('isSecureContext', false);
vi.setSystemTime(1_798_700_000_000);

test('the last choices for a game open', async () => {
  const { lastOptions } = await import('../shared/invitation/options');
  const challenge = await import('../features/online/challenges/choices');
  const lobby = await import('../features/online/lobby/choices');
  expect({ format: 1, ...lastOptions('link') }).toEqual(fixture['dama.invitation.link']);
  expect({ format: 1, ...lastOptions('nearby') }).toEqual(fixture['dama.invitation.nearby']);
  expect({ format: 1, ...challenge.lastChoices() }).toEqual(fixture['dama.online.challenge']);
  expect({ format: 1, variant: 'dameo', ...lobby.lastChoices() }).toEqual(fixture['dama.online.choices']);
});

test('a game in play and a nearby seat open', async () => {
  const { ownLiveGames } = await import('../shared/remote-game/own-games');
  const { readStored } = await import('../features/nearby/stored');
  expect(ownLiveGames('online')).toEqual([{ ...fixture['dama.live.online.k3Zp8QwLx2Ab'], source: 'online', id: 'k3Zp8QwLx2Ab' }]);
  expect(readStored()).toEqual(fixture['dama.nearby']);
});

test('what a player has typed, chosen or been given opens', async () => {
  expect((await import('../features/online/links/nickname')).lastNickname()).toBe(fixture['dama.online.nickname'].nickname);
  expect((await import('../features/tournaments/draft')).readDraft('mjs1a7k0x3f9q2bd')).toBe(fixture['dama.tournament-draft'].text);
  expect((await import('../features/online/push/choice')).choice.value).toEqual(fixture['dama.online.push']);
  expect((await import('../shared/share/names-choice')).sharesNames()).toBe(false);
  expect((await import('../features/online/account/recovery-code')).heldRecoveryCode('ann')).toBe(fixture['dama.online.recovery'].code);
});

test('a guest still expects news, and the report of sync opens', async () => {
  expect((await import('../features/online/expects-news')).expectsNews.value).toBe(true);
  expect((await import('../features/online/sync/report')).storedReport.value).toEqual(fixture['dama.sync.report']);
});

test('an account’s history is fetched no further back than its cursor', async () => {
  const { account, endedAt } = fixture['dama.online.history'];
  ownGames.mockResolvedValueOnce({ games: [{ info: { id: 'copied' }, endedAt }], next: 'earlier' });
  await (await import('../features/online/history')).catchUpHistory({ id: account });
  expect([ownGames.mock.calls.length, keepGame.mock.calls]).toEqual([1, []]);
});
