// What this device is doing nearby. It outlives the screen, so that a look at the settings does not end a game.
import { batch, signal } from '@preact/signals';
import { Channel } from '../../core/protocol/channel';
import type { Command, Report, State } from '../../core/protocol/generated/nearby';
import { bluetoothAllowed, chat } from '../../shared/limits';
import { forgetOwnGames } from '../../shared/remote-game/own-games';
import { chooseHost } from './browser/gatt';
import { BrowserGuest } from './browser/guest';
import { readMessage } from './checks';
import { NearbyError, type ErrorReason } from './errors';
import { openLocalServer, type LocalServer } from './local-server';
import { readStored, updateStored } from './stored';

const IDLE: State = { phase: 'idle', problem: null };

export const channel = new Channel();
export const state = signal<State>(IDLE);
/** Why the last scan, attempt to join or game ended. */
export const lastError = signal<ErrorReason | undefined>(undefined);
/** The game on screen. It stays there after the friend has gone. */
export const shownGame = signal<string | undefined>(undefined);
/** Whether this machine's own `dama` does the Bluetooth. Undefined until that is known. */
export const hasLocalServer = signal<boolean | undefined>(undefined);

let localServer: Promise<LocalServer | undefined> | undefined;
let guest: BrowserGuest | undefined;
/** Set from leaving until the local server confirms it: reports that were already under way are ignored. */
let leaving = false;

function openChannel(): void {
  channel.open((message) => send({ type: 'play', chat: chat.peek(), message }));
}

function show(next: State): void {
  batch(() => {
    state.value = next;
    if (next.phase === 'playing') shownGame.value = next.game;
    if (next.phase === 'playing' && next.seat) updateStored({ seat: next.seat });
    if (next.phase !== 'playing' || !next.connected) channel.close();
    else if (!channel.connected.peek()) openChannel();
  });
}

function end(reason: ErrorReason | undefined): void {
  const before = state.peek();
  const seatIsLost = reason !== 'otherPage' && reason !== 'damaStopped' && reason !== 'seatTaken';
  if (before.phase === 'playing' && before.seat && seatIsLost) updateStored({ seat: null });
  // A game that cannot go on may be analysed.
  if (before.phase === 'playing' && reason !== 'otherPage') forgetOwnGames('nearby', []);
  guest = undefined;
  batch(() => {
    lastError.value = reason;
    show(IDLE);
  });
}

function receive(value: unknown): void {
  const message = readMessage(value);
  if (message === 'malformed') leave('badHost');
  else if (message !== 'unknown') channel.receive(message);
}

function onReport(report: Report): void {
  if (guest) return;
  if (report.type === 'game') return leaving ? undefined : receive(report.message);
  if (report.state.phase !== 'idle') return leaving ? undefined : show(report.state);
  if (report.state.problem === 'otherPage') closeLocalServer();
  const ending = report.state.problem ?? (state.peek().phase === 'playing' ? 'damaStopped' : undefined);
  if (ending && !leaving) end(ending);
  leaving = false;
}

function connectLocalServer(): Promise<LocalServer | undefined> {
  const reconnect = async (): Promise<void> => {
    [localServer, leaving] = [undefined, false];
    if (guest) return;
    channel.close();
    if (state.peek().phase !== 'playing') show(IDLE);
    if (!(await connectLocalServer())) end('damaStopped');
  };
  localServer ??= openLocalServer(onReport, () => void reconnect()).then((opened) => {
    hasLocalServer.value = opened !== undefined;
    if (!opened) localServer = undefined;
    return opened;
  });
  return localServer;
}

function closeLocalServer(): void {
  void localServer?.then((opened) => opened?.close());
  [localServer, leaving] = [undefined, false];
}

export function send(command: Command): void {
  if (guest) guest.send(command);
  else void connectLocalServer().then((opened) => opened?.send(command));
}

/** Hosts, scans or joins through the local server. */
export function begin(command: Extract<Command, { type: 'host' | 'scan' | 'join' }>): void {
  lastError.value = undefined;
  send(command);
}

/** Joins over Web Bluetooth. Call it straight from a tap. */
export async function joinFromBrowser(name: string): Promise<void> {
  lastError.value = undefined;
  try {
    const device = await chooseHost();
    if (!bluetoothAllowed.peek()) return;
    guest = new BrowserGuest(device, name, readStored().seat);
    await guest.run({ state: show, message: receive, ended: end });
  } catch (error) {
    if (!(error instanceof NearbyError)) throw error;
    end(error.reason);
  }
}

/** Stops whatever is going on, and puts the game away. */
export function leave(reason?: ErrorReason): void {
  if (state.peek().phase !== 'idle') {
    leaving = !guest;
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

bluetoothAllowed.subscribe((allowed) => allowed || leave());
// Following again makes the host obey the new level.
chat.subscribe(() => channel.connected.peek() && openChannel());
