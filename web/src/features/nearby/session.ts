// What this device is doing nearby. It outlives the screen, so that a look at the settings does not end a game.
import { batch, signal } from '@preact/signals';
import { Channel } from '../../core/protocol/channel';
import type { Command, Report, State } from '../../core/protocol/generated/nearby';
import { chat, nearbyPlay } from '../../shared/limits';
import { forgetOwnGames } from '../../shared/remote-game/own-games';
import { readMessage } from './checks';
import type { ErrorReason } from './errors';
import { openLocalServer, type LocalServer } from './local-server';
import type { Player } from './players/player';
import { canContinue, updateStored, writeHosted, type Way } from './stored';
import type { WifiRadio } from './wifi/radio';

const IDLE: State = { phase: 'idle', problem: null };
/** After any other ending, the game can be continued. */
const FINAL: (ErrorReason | undefined)[] = [undefined, 'friendLeft', 'gameGone', 'badHost'];

/** What runs in this page, and not in a local `dama`. */
export interface InPage {
  side: 'host' | 'guest';
  /** Absent for Bluetooth. */
  wifi?: WifiRadio;
  /** Absent while its code loads, and while it only scans. */
  player?: Player;
  /** Aborted when the player leaves, or it ends by itself. */
  controller: AbortController;
}

export const channel = new Channel();
export const state = signal<State>(IDLE);
/** Why the last scan, attempt to join or game ended. */
export const lastError = signal<ErrorReason | undefined>(undefined);
/** The game on screen. It stays there after the friend has gone. */
export const shownGame = signal<string | undefined>(undefined);
/** Whether this machine's own `dama` does the Bluetooth. Undefined until that is known. */
export const hasLocalServer = signal<boolean | undefined>(undefined);
export const inPage = signal<InPage | undefined>(undefined);

let localServer: Promise<LocalServer | undefined> | undefined;
/** Set from leaving until the local server confirms it: reports that were already under way are ignored. */
let leaving = false;

function openChannel(): void {
  channel.open((message) => send({ type: 'play', chat: chat.peek(), message }));
}

/** A hidden page stops following its game, which stops the clocks: a phone may suspend it at any moment. */
function updateChannel(): void {
  const now = state.peek();
  const isLinked = now.phase === 'playing' && now.connected;
  if (isLinked && !document.hidden) return channel.connected.peek() ? undefined : openChannel();
  if (isLinked && channel.connected.peek()) send({ type: 'play', chat: chat.peek(), message: { type: 'unfollow', game: now.game } });
  channel.close();
}

export function show(next: State): void {
  const way: Way = inPage.peek()?.wifi ? 'wifi' : 'bluetooth';
  const before = state.peek();
  const isNewGame = next.phase === 'playing' && (before.phase !== 'playing' || before.game !== next.game);
  batch(() => {
    state.value = next;
    if (next.phase === 'playing') shownGame.value = next.game;
    if (isNewGame && next.seat) updateStored({ seat: next.seat, way });
    updateChannel();
  });
}

/** For when nothing runs: a game that cannot be continued is over, and may be analysed. */
function forgetEndedGame(): void {
  if (!canContinue()) forgetOwnGames('nearby', []);
}

export function end(reason: ErrorReason | undefined): void {
  const before = state.peek();
  if (before.phase === 'playing' && FINAL.includes(reason)) {
    if (before.seat) updateStored({ seat: null });
    else if (inPage.peek()) writeHosted(undefined);
  }
  if (before.phase === 'playing' && reason !== 'otherPage') forgetEndedGame();
  inPage.peek()?.controller.abort();
  batch(() => {
    inPage.value = undefined;
    lastError.value = reason;
    show(IDLE);
  });
}

function receive(value: unknown): void {
  const message = readMessage(value);
  if (message === 'malformed') leave('badHost');
  else if (message !== 'unknown') channel.receive(message);
}

export function onPageReport(report: Report): void {
  if (report.type === 'game') receive(report.message);
  else if (report.state.phase === 'idle') end(report.state.problem ?? undefined);
  else show(report.state);
}

function onServerReport(report: Report): void {
  if (inPage.peek()) return;
  if (report.type === 'game') return leaving ? undefined : receive(report.message);
  if (report.state.phase !== 'idle') return leaving ? undefined : show(report.state);
  if (report.state.problem === 'otherPage') closeLocalServer();
  else forgetEndedGame();
  const ending = report.state.problem ?? (state.peek().phase === 'playing' ? 'damaStopped' : undefined);
  if (ending && !leaving) end(ending);
  leaving = false;
}

function connectLocalServer(): Promise<LocalServer | undefined> {
  const reconnect = async (): Promise<void> => {
    [localServer, leaving] = [undefined, false];
    if (inPage.peek()) return;
    channel.close();
    if (state.peek().phase !== 'playing') show(IDLE);
    if (!(await connectLocalServer())) end('damaStopped');
  };
  localServer ??= openLocalServer(onServerReport, () => void reconnect()).then((opened) => {
    hasLocalServer.value = opened !== undefined;
    if (opened) return opened;
    localServer = undefined;
    if (!inPage.peek()) forgetEndedGame();
    return undefined;
  });
  return localServer;
}

function closeLocalServer(): void {
  void localServer?.then((opened) => opened?.close());
  [localServer, leaving] = [undefined, false];
}

export function send(command: Command): void {
  const running = inPage.peek();
  if (running) running.player?.send(command);
  else void connectLocalServer().then((opened) => opened?.send(command));
}

/** Hosts, scans or joins through the local server. */
export function beginOnServer(command: Extract<Command, { type: 'host' | 'scan' | 'join' }>): void {
  lastError.value = undefined;
  send(command);
}

/** Stops whatever is going on, and puts the game away. */
export function leave(reason?: ErrorReason): void {
  if (state.peek().phase !== 'idle') {
    leaving = !inPage.peek();
    send({ type: 'leave' });
  }
  batch(() => {
    end(reason);
    shownGame.value = undefined;
  });
}

/** Keeps the session up until the returned function is called. Only a game that `isUnfinished` outlasts that, paused. */
export function holdSession(isUnfinished: () => boolean): () => void {
  void connectLocalServer();
  return () => {
    if (state.peek().phase === 'playing' && isUnfinished()) return;
    leave();
    closeLocalServer();
  };
}

document.addEventListener('visibilitychange', updateChannel);
nearbyPlay.subscribe((allowed) => allowed || leave());
// Following again makes the host obey the new level.
chat.subscribe(() => channel.connected.peek() && openChannel());
