// Web Bluetooth: choosing a host, and whole messages to and from it.
import type { Problem } from '../../../core/protocol/generated/nearby';
import { NearbyError } from '../errors';
import { MIN_PACKET, Reassembler, split, type Bytes } from './framing';

const SERVICE = 'da3a0001-7c1e-4b69-9d52-6e8f0b4a21c7';
const PACKETS = 'da3a0002-7c1e-4b69-9d52-6e8f0b4a21c7';
const NOTIFICATIONS = 'da3a0003-7c1e-4b69-9d52-6e8f0b4a21c7';
const CONNECT_TIMEOUT_MS = 20_000;
const PACKET_TIMEOUT_MS = 8000;
/** The host's refusals, in the order of their numbers in the protocol. */
const REFUSALS: Problem[] = ['otherVersion', 'seatTaken', 'gameGone', 'declined'];

export const Kind = { open: 1, key: 2, reveal: 3, sealed: 4, refused: 5 } as const;

/** Opens the browser's list of nearby games. Call it straight from a tap. */
export async function chooseHost(): Promise<BluetoothDevice> {
  if (!isSecureContext) throw new NearbyError('insecurePage');
  if (!navigator.bluetooth) throw new NearbyError('unsupportedBrowser');
  try {
    return await navigator.bluetooth.requestDevice({ filters: [{ services: [SERVICE] }] });
  } catch (error) {
    // `NotFoundError` stands for a closed list, a missing adapter and a refused permission alike.
    const refused = !(error instanceof DOMException) || error.name !== 'NotFoundError' || /denied|disabled/i.test(error.message);
    if (refused) throw new NearbyError('browserRefused');
    throw new NearbyError((await navigator.bluetooth.getAvailability()) ? 'noneChosen' : 'noAdapter');
  }
}

function withTimeout<T>(timeoutMs: number, step: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new NearbyError('unreachable')), timeoutMs);
    void step.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** One connection. Its methods must be called one at a time. */
export class GattConnection {
  packetSize = MIN_PACKET;
  private readonly reassembler = new Reassembler();

  private constructor(private readonly packets: BluetoothRemoteGATTCharacteristic) {}

  /** `onNotification` is called until `signal` is aborted. */
  static connect(device: BluetoothDevice, onNotification: () => void, signal: AbortSignal): Promise<GattConnection> {
    const connect = async (): Promise<GattConnection> => {
      if (!device.gatt) throw new NearbyError('browserRefused');
      const service = await (await device.gatt.connect()).getPrimaryService(SERVICE);
      const notifications = await service.getCharacteristic(NOTIFICATIONS);
      notifications.addEventListener('characteristicvaluechanged', onNotification, { signal });
      await notifications.startNotifications();
      return new GattConnection(await service.getCharacteristic(PACKETS));
    };
    return withTimeout(CONNECT_TIMEOUT_MS, connect());
  }

  async send(kind: number, body: Iterable<number>): Promise<void> {
    for (const packet of split(Uint8Array.of(kind, ...body), this.packetSize)) {
      await withTimeout(PACKET_TIMEOUT_MS, this.packets.writeValueWithResponse(packet));
    }
  }

  /** The body of the host's next message, if it has one. Any other kind is a failure. */
  async poll(kind: number): Promise<Bytes | undefined> {
    for (;;) {
      const value = await withTimeout(PACKET_TIMEOUT_MS, this.packets.readValue());
      if (value.byteLength === 0) return undefined;
      const message = this.reassembler.push(new Uint8Array(value.buffer, value.byteOffset, value.byteLength).slice());
      if (message?.[0] === kind) return message.slice(1);
      if (message) throw new NearbyError((message[0] === Kind.refused && REFUSALS[message[1] ?? -1]) || 'unreachable');
    }
  }
}
