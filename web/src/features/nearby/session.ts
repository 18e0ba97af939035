// What this device is doing nearby. It outlives the screen, so that a look at the settings does not end a game.
import { batch, signal } from '@preact/signals';
import { Channel } from '../../core/protocol/channel';
import type { Command, Report, State } from '../../core/protocol/generated/nearby';
import { bluetoothAllowed, chat } from '../../shared/limits';
import { forgetOwnGames } from '../../shared/remote-game/own-games';
import { chooseHost } from './browser/gatt';
import { BrowserGuest } from './browser/guest';
import { readMessage } from './checks';
import { recall, remember } from './memory';
import { openOwnDama, type OwnDama } from './own-dama';
import { Failure, type Trouble } from './trouble';

const IDLE: State = { phase: 'idle', problem: null };

export const channel = new Channel();
export const state = signal<State>(IDLE);
/** Why the last thing ended. */
export const trouble = signal<Trouble | undefined>(undefined);
/** The game on screen. It stays there after the friend has gone. */
export const shownGame = signal<string | undefined>(undefined);
/** Whether this machine's own `dama` does the Bluetooth. Undefined until that is known. */
export const hasOwnDama = signal<boolean | undefined>(undefined);

let ownDama: Promise<OwnDama | undefined> | undefined;
let guest: BrowserGuest | undefined;
/** Reports that were under way when the player left are old news. */
let leaving = false;

function openChannel(): void {
  channel.open((message) => send({ type: 'play', chat: chat.peek(), message }));
}

function show(next: State): void {
  batch(() => {
    state.value = next;
    if (next.phase === 'playing') shownGame.value = next.game;
    if (next.phase === 'playing' && next.seat) remember({ seat: next.seat });
    if (next.phase !== 'playing' || !next.connected) channel.close();
    else if (!channel.connected.peek()) openChannel();
  });
}

function end(reason: Trouble | undefined): void {
  const before = state.peek();
  const seatIsVoid = reason !== 'otherPage' && reason !== 'damaStopped' && reason !== 'seatTaken';
  if (before.phase === 'playing' && before.seat && seatIsVoid) remember({ seat: null });
  // A game that cannot go on may be analysed.
  if (before.phase === 'playing' && reason !== 'otherPage') forgetOwnGames('nearby', []);
  guest = undefined;
  batch(() => {
    trouble.value = reason;
    show(IDLE);
  });
}

function receive(value: unknown): void {
  const message = readMessage(value);
  if (message === 'malformed') leave('badHost');
  else if (message !== 'unknown') channel.receive(message);
}

function hear(report: Report): void {
  if (guest) return;
  if (report.type === 'game') return leaving ? undefined : receive(report.message);
  if (report.state.phase !== 'idle') return leaving ? undefined : show(report.state);
  if (report.state.problem === 'otherPage') closeOwnDama();
  const ending = report.state.problem ?? (state.peek().phase === 'playing' ? 'damaStopped' : undefined);
  if (ending && !leaving) end(ending);
  leaving = false;
}

function reachOwnDama(): Promise<OwnDama | undefined> {
  const reconnect = async (): Promise<void> => {
    [ownDama, leaving] = [undefined, false];
    if (guest) return;
    channel.close();
    if (state.peek().phase !== 'playing') show(IDLE);
    if (!(await reachOwnDama())) end('damaStopped');
  };
  ownDama ??= openOwnDama(hear, () => void reconnect()).then((opened) => {
    hasOwnDama.value = opened !== undefined;
    if (!opened) ownDama = undefined;
    return opened;
  });
  return ownDama;
}

function closeOwnDama(): void {
  void ownDama?.then((opened) => opened?.close());
  [ownDama, leaving] = [undefined, false];
}

export function send(command: Command): void {
  if (guest) guest.send(command);
  else void reachOwnDama().then((opened) => opened?.send(command));
}

/** Hosts, scans or joins through the own `dama`. */
export function begin(command: Extract<Command, { type: 'host' | 'scan' | 'join' }>): void {
  trouble.value = undefined;
  send(command);
}

/** Call it straight from a tap. */
export async function joinFromBrowser(name: string): Promise<void> {
  trouble.value = undefined;
  try {
    const device = await chooseHost();
    if (!bluetoothAllowed.peek()) return;
    guest = new BrowserGuest(device, name, recall().seat);
    await guest.visit({ state: show, message: receive, ended: end });
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    end(error.trouble);
  }
}

/** Stops whatever is going on, and puts the game away. */
export function leave(reason?: Trouble): void {
  if (state.peek().phase !== 'idle') {
    leaving = !guest;
    send({ type: 'leave' });
  }
  batch(() => {
    end(reason);
    shownGame.value = undefined;
  });
}

/** For as long as the screen is open. Only a game that `isUnfinished` goes on after that, paused. */
export function attend(isUnfinished: () => boolean): () => void {
  void reachOwnDama();
  return () => {
    if (state.peek().phase === 'playing' && isUnfinished()) return;
    leave();
    closeOwnDama();
  };
}

bluetoothAllowed.subscribe((allowed) => allowed || leave());
// Following again makes the host obey the new level.
chat.subscribe(() => channel.connected.peek() && openChannel());
