import { computed } from '@preact/signals';
import { serverUrl } from '../../core/platform';
import type * as wire from '../../core/protocol/generated/wire';
import { Refusal } from '../../core/protocol/refusal';
import { deviceLimits, hasControls } from '../../shared/limits';
import { fetchWithToken } from './token';

const TIMEOUT_MS = 20_000;

/** This device's parental switches, as the query that every request carries. */
export const deviceQuery = computed(() => String(new URLSearchParams({ ...deviceLimits.value, ...(hasControls.value && { controlled: 'true' }) })));

const apiAddress = (path: string): URL => serverUrl(`api/${path}${path.includes('?') ? '&' : '?'}${deviceQuery.peek()}`);

/** Rejects with a `Refusal`. */
async function request<Result>(method: string, path: string, body: unknown, read: (response: Response) => Promise<Result>): Promise<Result> {
  const headers: Record<string, string> = body === undefined ? {} : { 'content-type': 'application/json' };
  const init = { method, headers, body: JSON.stringify(body), cache: 'no-store', signal: AbortSignal.timeout(TIMEOUT_MS) } as const;
  let refusal: wire.ApiError;
  try {
    // A reconnection asks for a guest, and may cross with a log-in.
    const response = await fetchWithToken(apiAddress(path), init, path === 'guest');
    if (response.ok) return await read(response);
    refusal = (await response.json()) as wire.ApiError;
  } catch {
    // No answer, or one that is not JSON, such as the error page of a proxy whose server is down.
    throw new Refusal('offline');
  }
  throw Refusal.from(refusal);
}

export function call<Result = undefined>(method: string, path: string, body?: unknown): Promise<Result> {
  return request(method, path, body, async (response) => (response.status === 204 ? undefined : await response.json()) as Result);
}

export const fetchFile = (path: string): Promise<Blob> => request('GET', path, undefined, (response) => response.blob());

export const part = encodeURIComponent;
const page = (before: string | null, limit: number): string => `games?limit=${limit}${before ? `&before=${part(before)}` : ''}`;

export const api = {
  server: () => call<wire.ServerInfoWithLinks>('GET', 'server'),
  guest: () => call<wire.Account>('POST', 'guest'),
  me: () => call<wire.Account>('GET', 'me'),
  register: (body: wire.Credentials, invitation?: string) => call<wire.Registration>('POST', invitation ? `register?invitation=${part(invitation)}` : 'register', body),
  /** Without `resign`, this and `recover` refuse a guest who is in a game with `notNow`. */
  logIn: (body: wire.Credentials, resign: boolean) => call<wire.Account>('POST', `login?resign=${resign}`, body),
  recover: (body: wire.Recovery, resign: boolean) => call<wire.Registration>('POST', `recover?resign=${resign}`, body),
  logOut: () => call('POST', 'logout'),
  deleteAccount: (body: wire.DeletionWithPin) => call('DELETE', 'me', body),
  changePassword: (body: wire.PasswordChange) => call('PUT', 'me/password', body),
  setChild: (body: wire.ChildSettings) => call<wire.Account>('PUT', 'me/child', body),
  newRecoveryCode: (body: wire.Password) => call<wire.NewRecoveryCode>('POST', 'me/recovery-code', body),
  newPinCode: (body: wire.ParentPin) => call<wire.NewRecoveryCode>('POST', 'me/child/recovery-code', body),
  recoverPin: (body: wire.PinRecovery) => call<wire.NewRecoveryCode>('POST', 'me/child/recover', body),
  nickname: () => call<wire.Nickname>('GET', 'me/nickname'),
  setNickname: (body: wire.Nickname) => call('PUT', 'me/nickname', body),
  ownProfile: () => call<wire.Profile>('GET', 'me/profile'),
  pairingWait: () => call<wire.PairingWait>('GET', 'me/pairing-wait'),
  qualification: (variant: wire.Variant) => call<wire.Qualification>('GET', `me/qualification/${variant}`),
  exportData: () => call<wire.Export>('GET', 'me/export'),
  ownGames: (before: string | null, limit: number) => call<wire.GamePage>('GET', `me/${page(before, limit)}`),
  notices: () => call<wire.Notices>('GET', 'me/notices'),
  ownChallenges: () => call<wire.OwnChallenges>('GET', 'me/challenges'),
  blocks: () => call<wire.Player[]>('GET', 'me/blocks'),
  block: (player: string) => call('PUT', `me/blocks/${part(player)}`),
  unblock: (player: string) => call('DELETE', `me/blocks/${part(player)}`),
  report: (body: wire.ReportWithNote) => call('POST', 'reports', body),
  createRoom: (body: wire.RoomSettings) => call<wire.PrivateRoom>('POST', 'rooms', body),
  room: (code: string) => call<wire.PrivateRoom>('GET', `rooms/${part(code)}`),
  joinRoom: (code: string) => call<wire.GameInfo>('POST', `rooms/${part(code)}/join`),
  closeRoom: (code: string) => call('DELETE', `rooms/${part(code)}`),
  /** The sheet is null if `revision` is the present one. */
  tournament: (id: string, revision?: number) => call<wire.TournamentView>('GET', `tournaments/${part(id)}${revision === undefined ? '' : `?revision=${revision}`}`),
  liveGames: () => call<wire.GameInfo[]>('GET', 'games'),
  game: (id: string) => call<wire.GameRecord>('GET', `games/${part(id)}`),
  pdn: (id: string) => fetchFile(`games/${part(id)}/pdn`),
  profile: (name: string) => call<wire.Profile>('GET', `players/${part(name)}`),
  gamesOf: (name: string, before: string | null, limit: number) => call<wire.GamePage>('GET', `players/${part(name)}/${page(before, limit)}`),
  explorer: (variant: wire.Variant, fen: string) => call<wire.ExplorerPosition>('GET', `explorer?variant=${variant}&fen=${part(fen)}`),
  leaderboard: (variant: wire.Variant) => call<wire.LeaderboardRow[]>('GET', `leaderboard/${variant}`),
};
