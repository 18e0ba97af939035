// A guest with no `dama` of its own. It takes the same commands, and gives the same reports.
import * as v from 'valibot';
import type { Command, Name, SeatKey, State, ToHost } from '../../../core/protocol/generated/nearby';
import { NearbyError, type ErrorReason } from '../errors';
import { GattConnection, Kind } from './gatt';
import { agree, generateKeyPair, type Keys } from './keys';

const VERSION = 1;
/** Reading tells the host that we are in range, and makes up for a lost notification. */
const READ_EVERY_MS = 1000;
const RETRY_AFTER_MS = 1000;
/** A guest with no seat yet gives up after this long. A seated guest never does. */
const GIVE_UP_AFTER_MS = 45_000;
const FINAL: ErrorReason[] = ['gameGone', 'friendLeft', 'seatTaken'];

/** A sealed message of any other type is ignored. */
const ToGuestSchema = v.variant('type', [
  v.object({ type: v.literal('leave') }),
  v.object({ type: v.literal('game'), message: v.optional(v.unknown()) }),
  v.object({ type: v.literal('seated'), game: v.string() }),
]);

export interface Listener {
  state: (state: State) => void;
  /** A message of the game's protocol, not yet checked. */
  message: (message: unknown) => void;
  ended: (reason: ErrorReason) => void;
}

export class BrowserGuest {
  private game: string | undefined;
  private reachedAt = performance.now();
  private requests: ToHost[] = [];
  private listener: Listener | undefined;
  private secured = false;
  private woken = false;
  private endWait: (() => void) | undefined;

  constructor(
    private readonly device: BluetoothDevice,
    private readonly name: Name,
    private seat: SeatKey | null,
  ) {}

  /** The listener hears nothing after `leave`. */
  send(command: Command): void {
    if (command.type === 'play' || command.type === 'leave') this.requests.push(command);
    if (command.type === 'leave') this.listener = undefined;
    if (command.type === 'leave' && !this.secured) this.device.gatt?.disconnect();
    this.wake();
  }

  /** Connects, and again whenever the link breaks. */
  async run(listener: Listener): Promise<void> {
    this.listener = listener;
    while (this.listener) {
      this.show(false);
      const reason = await this.attempt();
      const seated = this.game !== undefined;
      // The seat was of another game, or was never granted. The link itself is sound.
      if (reason === 'gameGone' && !seated && this.seat) {
        this.seat = null;
        continue;
      }
      this.device.gatt?.disconnect();
      if (!reason) return;
      const fatal = seated ? FINAL.includes(reason) : reason !== 'unreachable' || performance.now() > this.reachedAt + GIVE_UP_AFTER_MS;
      if (fatal) return this.listener?.ended(reason);
      await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER_MS));
    }
  }

  /** Ends with the reason, or with none after leaving. */
  private async attempt(): Promise<ErrorReason | undefined> {
    const listening = new AbortController();
    try {
      const connection = await GattConnection.connect(this.device, () => this.wake(), listening.signal);
      const keys = await this.handshake(connection);
      if (!this.listener) return undefined;
      [this.requests, this.secured] = [[], true];
      await connection.send(Kind.sealed, await keys.seal({ type: 'hello', name: this.name }));
      if (!this.seat) this.listener?.state({ phase: 'knocking', code: keys.code });
      this.seat = keys.seat;
      await this.exchangeMessages(connection, keys);
      return undefined;
    } catch (error) {
      return error instanceof NearbyError ? error.reason : 'unreachable';
    } finally {
      this.secured = false;
      listening.abort();
    }
  }

  private async handshake(connection: GattConnection): Promise<Keys> {
    const ours = await generateKeyPair();
    await connection.send(Kind.open, [VERSION, this.seat ? 1 : 0, ...ours.commitment]);
    const answer = await connection.poll(Kind.key);
    if (!answer) throw new NearbyError('unreachable');
    connection.packetSize = new DataView(answer.buffer).getUint16(0);
    await connection.send(Kind.reveal, ours.publicKey);
    return agree(ours, answer.slice(2), this.seat);
  }

  private async exchangeMessages(connection: GattConnection, keys: Keys): Promise<void> {
    for (;;) {
      this.woken = false;
      for (let request; (request = this.requests.shift()); ) {
        await connection.send(Kind.sealed, await keys.seal(request));
        if (request.type === 'leave') return;
      }
      const sealed = await connection.poll(Kind.sealed);
      this.reachedAt = performance.now();
      if (sealed) this.receive(await keys.open(sealed));
      else if (!this.woken) await this.wait();
    }
  }

  private receive(received: unknown): void {
    if (!v.is(ToGuestSchema, received)) return;
    if (received.type === 'leave') throw new NearbyError('friendLeft');
    if (received.type === 'game') this.listener?.message(received.message);
    if (received.type === 'seated') {
      this.game = received.game;
      this.show(true);
    }
  }

  private show(connected: boolean): void {
    const { game, seat } = this;
    this.listener?.state(game === undefined ? { phase: 'connecting' } : { phase: 'playing', game, connected, seat });
  }

  private wait(): Promise<void> {
    return new Promise((resolve) => {
      this.endWait = resolve;
      setTimeout(resolve, READ_EVERY_MS);
    });
  }

  private wake(): void {
    this.woken = true;
    this.endWait?.();
  }
}
