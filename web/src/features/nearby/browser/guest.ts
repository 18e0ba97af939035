// A guest with no `dama` of its own. It takes the same commands, and gives the same reports.
import * as v from 'valibot';
import type { Command, Name, SeatKey, State, ToHost } from '../../../core/protocol/generated/nearby';
import { Failure, type Trouble } from '../trouble';
import { Kind, Line } from './gatt';
import { agree, generateKeyPair, type Keys } from './keys';

const VERSION = 1;
/** Reading tells the host that we are in range, and makes up for a bell that was lost. */
const READ_EVERY_MS = 1000;
const RETRY_AFTER_MS = 1000;
/** Only until the guest has sat down. After that it never gives up. */
const GIVE_UP_AFTER_MS = 45_000;
const FINAL: Trouble[] = ['gameGone', 'friendLeft', 'seatTaken'];

/** A sealed message of any other type is ignored. */
const ToGuestSchema = v.variant('type', [
  v.object({ type: v.literal('leave') }),
  v.object({ type: v.literal('game'), message: v.optional(v.unknown()) }),
  v.object({ type: v.literal('seated'), game: v.string() }),
]);

export interface Listener {
  state: (state: State) => void;
  /** Unchecked. */
  message: (message: unknown) => void;
  ended: (trouble: Trouble) => void;
}

export class BrowserGuest {
  private game: string | undefined;
  private reachedAt = performance.now();
  private requests: ToHost[] = [];
  private listener: Listener | undefined;
  private talking = false;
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
    if (command.type === 'leave' && !this.talking) this.device.gatt?.disconnect();
    this.wake();
  }

  /** Connects, and again whenever the link breaks. */
  async visit(listener: Listener): Promise<void> {
    this.listener = listener;
    while (this.listener) {
      this.show(false);
      const trouble = await this.attempt();
      const seated = this.game !== undefined;
      // The seat was of another game, or was never granted. The link itself is sound.
      if (trouble === 'gameGone' && !seated && this.seat) {
        this.seat = null;
        continue;
      }
      this.device.gatt?.disconnect();
      if (!trouble) return;
      const hopeless = seated ? FINAL.includes(trouble) : trouble !== 'unreachable' || performance.now() > this.reachedAt + GIVE_UP_AFTER_MS;
      if (hopeless) return this.listener?.ended(trouble);
      await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER_MS));
    }
  }

  /** Ends with the reason, or with none after leaving. */
  private async attempt(): Promise<Trouble | undefined> {
    const connection = new AbortController();
    try {
      const line = await Line.connect(this.device, () => this.wake(), connection.signal);
      const keys = await this.shakeHands(line);
      if (!this.listener) return undefined;
      [this.requests, this.talking] = [[], true];
      await line.send(Kind.sealed, await keys.seal({ type: 'hello', name: this.name }));
      if (!this.seat) this.listener?.state({ phase: 'knocking', code: keys.code });
      this.seat = keys.seat;
      await this.converse(line, keys);
      return undefined;
    } catch (error) {
      return error instanceof Failure ? error.trouble : 'unreachable';
    } finally {
      this.talking = false;
      connection.abort();
    }
  }

  private async shakeHands(line: Line): Promise<Keys> {
    const ours = await generateKeyPair();
    await line.send(Kind.open, [VERSION, this.seat ? 1 : 0, ...ours.commitment]);
    const answer = await line.poll(Kind.key);
    if (!answer) throw new Failure('unreachable');
    line.packetSize = new DataView(answer.buffer).getUint16(0);
    await line.send(Kind.reveal, ours.publicKey);
    return agree(ours, answer.slice(2), this.seat);
  }

  private async converse(line: Line, keys: Keys): Promise<void> {
    for (;;) {
      this.woken = false;
      for (let request; (request = this.requests.shift()); ) {
        await line.send(Kind.sealed, await keys.seal(request));
        if (request.type === 'leave') return;
      }
      const sealed = await line.poll(Kind.sealed);
      this.reachedAt = performance.now();
      if (sealed) this.receive(await keys.open(sealed));
      else if (!this.woken) await this.wait();
    }
  }

  private receive(news: unknown): void {
    if (!v.is(ToGuestSchema, news)) return;
    if (news.type === 'leave') throw new Failure('friendLeft');
    if (news.type === 'game') this.listener?.message(news.message);
    if (news.type === 'seated') {
      this.game = news.game;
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
