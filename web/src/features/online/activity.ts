// What the player has under way on the server: a search for an opponent, games, and rooms that wait.
import { computed, effect, signal } from '@preact/signals';
import type { GameInfo, PrivateRoom, Request } from '../../core/protocol/generated/wire';
import { isOffline, isRefusal, showRefusal } from '../../core/protocol/refusal';
import { address, goBack } from '../../core/router';
import { playSound } from '../../core/sound';
import { toast } from '../../core/ui';
import { mayStart } from '../../shared/limits';
import { notEnoughTime } from '../../shared/limits/start';
import type { LiveGame } from '../../shared/remote-game/live-game';
import { forgetOwnGames } from '../../shared/remote-game/own-games';
import { isRematchOf } from '../../shared/remote-game/state';
import { api } from './api';
import { channel, holdConnection } from './connection';
import { catchUpHistory } from './history';
import { t } from './messages';
import { LOBBY, openGame, roomPath } from './paths';
import { isLive } from './running';

export type Search = Extract<Request, { type: 'seek' | 'challenge' }>;

export const search = signal<Search | undefined>(undefined);
const running = signal<GameInfo[]>([]);
/** The live ones. Nobody waits at the board of a slow game. */
export const ownGames = computed(() => running.value.filter(isLive));
export const ownRooms = signal<PrivateRoom[]>([]);
/** The game on screen. */
export const shownGame = signal<LiveGame | undefined>(undefined);

/** Whether the server may have paired the search just as the link was lost. */
let searchWasSent = false;

export function cancelSearch(): void {
  if (!search.peek()) return;
  search.value = undefined;
  // If the link is down, the search has ended with it.
  channel.request({ type: 'cancel' }).catch(() => undefined);
}

export async function closeRoom(code: string): Promise<void> {
  await api.closeRoom(code);
  ownRooms.value = ownRooms.peek().filter((room) => room.code !== code);
  if (address.peek().path === roomPath(code)) goBack(LOBBY);
}

export function dropOwnGame(id: string): void {
  running.value = running.peek().filter((game) => game.id !== id);
}

const startToasts = new Map<string, AbortController>();

/** For a game whose start has been announced in a better way. */
export const dismissStartToast = (id: string): void => startToasts.get(id)?.abort();

function showStartToast(id: string, code: string | null): void {
  const shown = new AbortController();
  startToasts.set(id, shown);
  toast(t('gameBegan'), { action: { label: t('open'), run: () => openGame(id, { code }) }, signal: shown.signal });
}

/** A game's own screen follows its rematch. */
function isOnScreen(info: GameInfo): boolean {
  const shown = shownGame.peek()?.state.peek();
  return address.peek().path === `/online/game/${info.id}` || (shown !== undefined && isRematchOf(info, shown));
}

function onGameStarted(info: GameInfo, code: string | null): void {
  const { path } = address.peek();
  const searching = search.peek() !== undefined;
  const inRoom = (code !== null && path === `/room/${code}`) || path.startsWith('/challenge/');
  cancelSearch();
  ownRooms.value = ownRooms.peek().filter((room) => room.code !== code);
  playSound('crown');
  if (searching || inRoom || path === '/online') openGame(info.id, { code, replace: inRoom });
  else if (!isOnScreen(info)) showStartToast(info.id, code);
  // Last, since whatever watches the games may take the toast away.
  running.value = [...running.peek().filter(({ id }) => id !== info.id), info];
}

channel.listen((message) => {
  if (message.type === 'welcome') {
    const known = new Set(ownGames.peek().map(({ id }) => id));
    // A search always has a clock, so a game without one came from elsewhere.
    const missed = search.peek() && message.games.find(({ id, settings }) => settings.clock && !known.has(id));
    running.value = message.games;
    ownRooms.value = message.rooms;
    forgetOwnGames('online', message.games);
    void catchUpHistory(message.account);
    if (missed && searchWasSent) onGameStarted(missed, null);
    else sendSearch();
  } else if (message.type === 'started') onGameStarted(message.info, message.code);
  else if (message.type === 'cancelled') search.value = undefined;
  else if (message.type === 'event' && message.event.type === 'ended') dropOwnGame(message.game);
});

function sendSearch(): void {
  const sent = search.peek();
  if (!sent || !channel.connected.peek()) return;
  searchWasSent = true;
  channel.request(sent).catch((error: unknown) => {
    if (isOffline(error) || search.peek() !== sent) return;
    search.value = undefined;
    // The lobby itself explains a wait after aborted games.
    if (!isRefusal(error, 'rateLimited') || address.peek().path !== '/online') showRefusal(error);
  });
}

export function startSearch(next: Search): void {
  if (!mayStart(next.pool.clock)) return showRefusal(notEnoughTime());
  search.value = next;
  searchWasSent = false;
  sendSearch();
}

export const acceptChallenge = (challenge: string): void => void channel.request({ type: 'acceptChallenge', challenge }).catch(showRefusal);

// A search or an open room holds the connection, so that the player hears of an opponent on any screen.
effect(() => (search.value || ownRooms.value.length > 0 ? holdConnection() : undefined));
// A search goes on in the lobby, and behind a game against the computer. Anywhere else it would be forgotten.
effect(() => {
  const { path } = address.value;
  if (!(path === '/online' || path.startsWith('/game/'))) cancelSearch();
});
// The play time left shrinks while a search waits.
effect(() => {
  if (!search.value || mayStart(search.value.pool.clock)) return;
  cancelSearch();
  showRefusal(notEnoughTime());
});

/** A room that never fitted was opened on another device, and is not this one's to close. */
const roomsThatFitted = new Set<string>();

effect(() => {
  for (const { code, settings } of ownRooms.value) {
    if (mayStart(settings.game.clock)) roomsThatFitted.add(code);
    else if (channel.connected.value && roomsThatFitted.delete(code)) {
      // If this fails and the friend comes, the game's screen aborts the game.
      closeRoom(code).then(() => showRefusal(notEnoughTime()), () => undefined);
    }
  }
});
