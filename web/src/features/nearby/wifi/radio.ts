// A data channel as a radio: it carries the reads, writes and notifications of the Bluetooth service.
import { signal } from '@preact/signals';
import { RadioError, type Access, type Advertiser, type Link, type Packet, type RemoteHost } from '../../../core/platform';
import type { Peer } from './peer';

/** A frame is its kind, a number that an answer repeats, and a packet. */
const Kind = { write: 1, read: 2, answer: 3, notification: 4 } as const;
/** Gives the longest packets that the service allows. */
const MTU = 515;
/** A guest reads every second. A dead channel can say that it is open for ever, so silence is the only sign. */
const DEAD_AFTER_MS = 5000;

/** Either end. It outlasts its channels: `attach` gives it a new one, and the game goes on. */
export class WifiRadio implements Advertiser, RemoteHost {
  readonly isAlive = signal(false);
  private peer: Peer | undefined;
  private attachments = 0;
  private silence: ReturnType<typeof setTimeout> | undefined;
  private onAccess: ((access: Access) => Packet) | undefined;
  private onNotification: (() => void) | undefined;
  private lastNumber = 0;
  private awaited: { resolve: (packet: Packet) => void; reject: (error: Error) => void } | undefined;

  /** The peer's channel must be open. */
  attach(peer: Peer): void {
    this.close();
    this.peer = peer;
    const device = `wifi-${++this.attachments}`;
    peer.channel.binaryType = 'arraybuffer';
    peer.channel.addEventListener('message', ({ data }: MessageEvent<unknown>) => {
      if (this.peer === peer && data instanceof ArrayBuffer) this.receive(new Uint8Array(data), device);
    });
    this.markAlive();
  }

  close(): void {
    this.peer?.close();
    this.peer = undefined;
    this.awaited?.reject(new RadioError('unreachable'));
    clearTimeout(this.silence);
  }

  async start(_name: string, onAccess: (access: Access) => Packet): Promise<void> {
    this.onAccess = onAccess;
  }

  notify(): void {
    this.send(Kind.notification, 0);
  }

  async stop(): Promise<void> {
    this.onAccess = undefined;
  }

  async connect(onNotification: () => void): Promise<Link> {
    this.onNotification = onNotification;
    return { read: () => this.ask(Kind.read), write: async (packet) => void (await this.ask(Kind.write, packet)) };
  }

  /** The channel stays, since it often comes back by itself, and a new one takes two scans. */
  async disconnect(): Promise<void> {
    this.onNotification = undefined;
  }

  private ask(kind: number, packet?: Packet): Promise<Packet> {
    return new Promise((resolve, reject) => {
      this.awaited = { resolve, reject };
      this.lastNumber = (this.lastNumber + 1) % 256;
      if (!this.send(kind, this.lastNumber, packet)) reject(new RadioError('unreachable'));
    });
  }

  private send(kind: number, number: number, packet: Iterable<number> = []): boolean {
    if (this.peer?.channel.readyState !== 'open') return false;
    this.peer.channel.send(Uint8Array.of(kind, number, ...packet));
    return true;
  }

  private receive(frame: Packet, device: string): void {
    const [kind, number = 0] = frame;
    const packet = frame.slice(2);
    this.markAlive();
    if (kind === Kind.notification) this.onNotification?.();
    else if (kind === Kind.answer) {
      // A host that was suspended answers questions that have long timed out.
      if (number === this.lastNumber) this.awaited?.resolve(packet);
    } else if (this.onAccess && (kind === Kind.read || kind === Kind.write)) {
      this.send(Kind.answer, number, this.onAccess({ device, offset: 0, mtu: MTU, packet: kind === Kind.write ? packet : undefined }));
    }
  }

  private markAlive(): void {
    this.isAlive.value = true;
    clearTimeout(this.silence);
    this.silence = setTimeout(() => (this.isAlive.value = false), DEAD_AFTER_MS);
  }
}
