// The guest's half of the handshake in docs/bluetooth.md, on the browser's own cryptography.
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import type { SeatKey, ToHost } from '../../../core/protocol/generated/nearby';
import type { Bytes } from './framing';

const CURVE = { name: 'ECDH', namedCurve: 'P-256' };

export interface KeyPair {
  secret: CryptoKey;
  publicKey: Bytes;
  commitment: Bytes;
}

/** The keys of one connection. */
export interface Keys {
  code: string;
  seat: SeatKey;
  seal: (message: ToHost) => Promise<Bytes>;
  /** Rejects anything but the host's next message. */
  open: (sealed: Bytes) => Promise<unknown>;
}

export async function generateKeyPair(): Promise<KeyPair> {
  const pair = await crypto.subtle.generateKey(CURVE, false, ['deriveBits']);
  const publicKey = new Uint8Array(await crypto.subtle.exportKey('raw', pair.publicKey));
  return { secret: pair.privateKey, publicKey, commitment: new Uint8Array(await crypto.subtle.digest('SHA-256', publicKey)) };
}

async function direction(bytes: ArrayBuffer, use: 'encrypt' | 'decrypt'): Promise<(data: Bytes) => Promise<Bytes>> {
  const key = await crypto.subtle.importKey('raw', bytes, 'AES-GCM', false, [use]);
  let count = 0n;
  return async (data) => {
    const iv = new DataView(new ArrayBuffer(12));
    iv.setBigUint64(4, count++);
    return new Uint8Array(await crypto.subtle[use]({ name: 'AES-GCM', iv }, key, data));
  };
}

export async function agree(ours: KeyPair, hostKey: Bytes, seat: SeatKey | null): Promise<Keys> {
  const theirs = await crypto.subtle.importKey('raw', hostKey, CURVE, false, []);
  const shared = await crypto.subtle.deriveBits({ name: 'ECDH', public: theirs }, ours.secret, 256);
  const secret = await crypto.subtle.importKey('raw', shared, 'HKDF', false, ['deriveBits']);
  const salt = seat ? Uint8Array.from(hexToBytes(seat)) : new Uint8Array(32);
  const derive = (label: string): Promise<ArrayBuffer> => {
    const info = Uint8Array.from(concatBytes(utf8ToBytes(`dama nearby 1 ${label}`), ours.publicKey, hostKey));
    return crypto.subtle.deriveBits({ name: 'HKDF', hash: 'SHA-256', salt, info }, secret, 256);
  };
  const encrypt = await direction(await derive('guest'), 'encrypt');
  const decrypt = await direction(await derive('host'), 'decrypt');
  return {
    code: String(new DataView(await derive('code')).getUint32(0) % 1_000_000).padStart(6, '0'),
    seat: seat ?? bytesToHex(new Uint8Array(await derive('seat'))),
    seal: (message) => encrypt(new TextEncoder().encode(JSON.stringify(message))),
    open: async (sealed) => JSON.parse(new TextDecoder().decode(await decrypt(sealed))),
  };
}
