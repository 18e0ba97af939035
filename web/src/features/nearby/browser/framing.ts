// Packets, as docs/bluetooth.md defines them.

const FIRST = 0x80;
const LAST = 0x40;
const SEQUENCE = 0x3f;
export const MIN_PACKET = 20;
const MAX_PACKET = 512;
const MAX_MESSAGE = 256 * 1024;

export type Bytes = Uint8Array<ArrayBuffer>;

export function split(message: Bytes, packetSize: number): Bytes[] {
  const size = Math.min(Math.max(packetSize, MIN_PACKET), MAX_PACKET) - 1;
  const count = Math.ceil(message.length / size);
  return Array.from({ length: count }, (_, sequence) => {
    const header = (sequence === 0 ? FIRST : 0) | (sequence === count - 1 ? LAST : 0) | (sequence & SEQUENCE);
    return Uint8Array.of(header, ...message.subarray(sequence * size, (sequence + 1) * size));
  });
}

/** Joins packets into messages. It is of no further use once it has thrown. */
export class Reassembler {
  private message: number[] = [];
  private packets = 0;

  /** The message, if this packet ends one. */
  push(packet: Bytes): Bytes | undefined {
    const [header = 0, ...part] = packet;
    if (packet.length < 2 || packet.length > MAX_PACKET) throw new RangeError('A packet is empty or too long.');
    if (header & FIRST) [this.message, this.packets] = [[], 0];
    else if (this.packets === 0) throw new RangeError('A packet was lost or repeated.');
    if ((header & SEQUENCE) !== (this.packets++ & SEQUENCE)) throw new RangeError('A packet was lost or repeated.');
    if (this.message.push(...part) > MAX_MESSAGE) throw new RangeError('A message is too long.');
    if (!(header & LAST)) return undefined;
    this.packets = 0;
    return Uint8Array.from(this.message);
  }
}
