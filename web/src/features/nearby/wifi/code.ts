// A description as the text of a QR code. `docs/nearby.md` has the format.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { base32nopad } from '@scure/base';
import ipaddr from 'ipaddr.js';
import { plainCode } from '../../../core/i18n';
import { MAX_CANDIDATES, type Candidate, type Description } from './description';
import { PairingError } from './errors';

const PREFIX = 'DAMA-';
const VERSION = 1;
const LONGEST_TEXT = 4000;
const Kind = { ipv4: 0, ipv6: 1, mdns: 2 } as const;

export interface Code extends Description {
  /** Names an offer, and is repeated in its answer. */
  pairing: number;
}

const twoBytes = (value: number): number[] => [value >> 8, value & 0xff];
const withLength = (text: string): number[] => [text.length, ...utf8ToBytes(text)];
const checksum = (bytes: Uint8Array): Uint8Array => sha256(bytes).subarray(0, 2);

function writeCandidate({ address, port }: Candidate): number[] {
  if (!ipaddr.isValid(address)) return [Kind.mdns, ...hexToBytes(address.slice(0, 36).replaceAll('-', '')), ...twoBytes(port)];
  const ip = ipaddr.parse(address);
  return [Kind[ip.kind()], ...ip.toByteArray(), ...twoBytes(port)];
}

/** Capitals and digits only, which a QR code holds most densely and no chat app rewrites. */
export function writeCode({ type, pairing, ufrag, password, fingerprint, candidates }: Code): string {
  const head = [VERSION, type === 'offer' ? 0 : 1, ...twoBytes(pairing)];
  const bytes = Uint8Array.of(...head, ...withLength(ufrag), ...withLength(password), ...fingerprint, ...candidates.flatMap(writeCandidate));
  return PREFIX + base32nopad.encode(Uint8Array.of(...bytes, ...checksum(bytes)));
}

/** Undefined unless the checksum is right. */
function unwrap(letters: string): number[] | undefined {
  try {
    const bytes = base32nopad.decode(letters);
    return bytesToHex(checksum(bytes.subarray(0, -2))) === bytesToHex(bytes.subarray(-2)) ? [...bytes.subarray(0, -2)] : undefined;
  } catch {
    return undefined;
  }
}

function parse(bytes: number[]): Code {
  const take = (count: number): number[] => {
    if (count > bytes.length) throw new PairingError('damagedCode');
    return bytes.splice(0, count);
  };
  const number = (size: number): number => take(size).reduce((value, byte) => 256 * value + byte);
  const iceText = (): string => {
    const text = String.fromCharCode(...take(number(1)));
    // It goes into SDP, where a line end would begin an attribute of the sender's choice.
    if (!/^[\da-z+/]{4,}$/i.test(text)) throw new PairingError('damagedCode');
    return text;
  };
  const address = (kind: number): string => {
    if (kind !== Kind.mdns) return ipaddr.fromByteArray(take(kind === Kind.ipv4 ? 4 : 16)).toString();
    return bytesToHex(Uint8Array.from(take(16))).replace(/(.{8})(.{4})(.{4})(.{4})(.*)/, '$1-$2-$3-$4-$5.local');
  };
  if (number(1) !== VERSION) throw new PairingError('otherVersion');
  const [type, pairing, ufrag, password] = [number(1) === 0 ? 'offer' : 'answer', number(2), iceText(), iceText()] as const;
  const code: Code = { type, pairing, ufrag, password, fingerprint: Uint8Array.from(take(32)), candidates: [] };
  while (bytes.length > 0 && code.candidates.length < MAX_CANDIDATES) code.candidates.push({ address: address(number(1)), port: number(2) });
  return code;
}

/** Finds a code in pasted text: in either case, with words around it, or broken into lines. Throws a `PairingError`. */
export function readCode(text: string): Code {
  const start = text.length <= LONGEST_TEXT ? /DAMA[-\u2010-\u2015]\s*([a-z2-7İı][a-z2-7İı\s]{15,})/i.exec(plainCode(text))?.[1] : undefined;
  if (!start) throw new PairingError('notACode');
  let letters = '';
  for (const word of start.replaceAll('İ', 'I').toUpperCase().split(/\s+/)) {
    const bytes = unwrap((letters += word));
    if (bytes) return parse(bytes);
  }
  throw new PairingError('damagedCode');
}
