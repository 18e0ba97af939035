import { expect, test } from 'vitest';
import { Reassembler, split, type Bytes } from './framing';

const bytes = (length: number): Bytes => Uint8Array.from({ length }, (_, index) => index * 7);

function join(packets: Bytes[]): string[] {
  const reassembler = new Reassembler();
  return packets.flatMap((packet) => reassembler.push(packet)?.join() ?? []);
}

test('headers mark the ends and count', () => {
  const headers = (length: number): unknown[] => split(bytes(length), 20).map((packet) => packet[0]);
  expect(headers(19)).toEqual([0xc0]);
  expect(headers(39)).toEqual([0x80, 0x01, 0x42]);
  expect(headers(19 * 66).slice(63)).toEqual([0x3f, 0x00, 0x41]);
});

test('every MTU carries messages around its edges', () => {
  for (let mtu = 23; mtu <= 517; mtu++) {
    const messages = [1, mtu - 5, mtu - 4, mtu - 3, 1300].map(bytes);
    const packets = messages.flatMap((message) => split(message, mtu - 3));
    expect(Math.max(...packets.map((packet) => packet.length))).toBe(Math.min(mtu - 3, 512));
    expect(join(packets)).toEqual(messages.map((message) => message.join()));
  }
});

test('a lost, repeated, empty or endless message is refused', () => {
  const packets = split(bytes(100), 20);
  expect(() => join(packets.slice(1))).toThrow('lost');
  expect(() => join(packets.toSpliced(2, 1))).toThrow('lost');
  expect(() => join(packets.toSpliced(2, 0, packets[2]))).toThrow('repeated');
  expect(() => join([Uint8Array.of(0xc0)])).toThrow('empty');
  expect(() => join(split(bytes(256 * 1024 + 1), 512))).toThrow('message is too long');
});
