// Web Bluetooth: choosing a host, and whole messages to and from it.
import type { Problem } from '../../../core/protocol/generated/nearby';
import { Failure } from '../trouble';
import { Joiner, MIN_PACKET, split, type Bytes } from './framing';

const SERVICE = 'da3a0001-7c1e-4b69-9d52-6e8f0b4a21c7';
const PACKETS = 'da3a0002-7c1e-4b69-9d52-6e8f0b4a21c7';
const BELL = 'da3a0003-7c1e-4b69-9d52-6e8f0b4a21c7';
const CONNECT_PATIENCE_MS = 20_000;
const PACKET_PATIENCE_MS = 8000;
/** In the order of their numbers on the air. */
const REFUSALS: Problem[] = ['otherVersion', 'seatTaken', 'gameGone', 'declined'];

export const Kind = { open: 1, key: 2, reveal: 3, sealed: 4, refused: 5 } as const;

/** Opens the browser's list of nearby games. Call it straight from a tap. */
export async function chooseHost(): Promise<BluetoothDevice> {
  if (!isSecureContext) throw new Failure('insecurePage');
  if (!navigator.bluetooth) throw new Failure('unsupportedBrowser');
  try {
    return await navigator.bluetooth.requestDevice({ filters: [{ services: [SERVICE] }] });
  } catch (error) {
    // `NotFoundError` stands for a closed list, a missing adapter and a refused permission alike.
    const refused = !(error instanceof DOMException) || error.name !== 'NotFoundError' || /denied|disabled/i.test(error.message);
    if (refused) throw new Failure('browserRefused');
    throw new Failure((await navigator.bluetooth.getAvailability()) ? 'noneChosen' : 'noAdapter');
  }
}

function within<T>(patienceMs: number, step: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Failure('unreachable')), patienceMs);
    void step.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** One connection. Its methods must be called one at a time. */
export class Line {
  packetSize = MIN_PACKET;
  private readonly joiner = new Joiner();

  private constructor(private readonly packets: BluetoothRemoteGATTCharacteristic) {}

  /** `onBell` is called until `signal` is aborted. */
  static connect(device: BluetoothDevice, onBell: () => void, signal: AbortSignal): Promise<Line> {
    const connect = async (): Promise<Line> => {
      if (!device.gatt) throw new Failure('browserRefused');
      const service = await (await device.gatt.connect()).getPrimaryService(SERVICE);
      const bell = await service.getCharacteristic(BELL);
      bell.addEventListener('characteristicvaluechanged', onBell, { signal });
      await bell.startNotifications();
      return new Line(await service.getCharacteristic(PACKETS));
    };
    return within(CONNECT_PATIENCE_MS, connect());
  }

  async send(kind: number, body: Iterable<number>): Promise<void> {
    for (const packet of split(Uint8Array.of(kind, ...body), this.packetSize)) {
      await within(PACKET_PATIENCE_MS, this.packets.writeValueWithResponse(packet));
    }
  }

  /** The body of the host's next message, if it has one. Any other kind is a failure. */
  async poll(kind: number): Promise<Bytes | undefined> {
    for (;;) {
      const value = await within(PACKET_PATIENCE_MS, this.packets.readValue());
      if (value.byteLength === 0) return undefined;
      const message = this.joiner.push(new Uint8Array(value.buffer, value.byteOffset, value.byteLength).slice());
      if (message?.[0] === kind) return message.slice(1);
      if (message) throw new Failure((message[0] === Kind.refused && REFUSALS[message[1] ?? -1]) || 'unreachable');
    }
  }
}
