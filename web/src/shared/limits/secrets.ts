// Pure JavaScript, because pages served over plain HTTP have no `crypto.subtle`.
import { scryptAsync } from '@noble/hashes/scrypt.js';
import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';
import { westernDigits } from '../../core/i18n';
import type { Secret } from './lock';

/** scrypt's cost: 32 MB of memory for each attempt. */
const COST = { N: 2 ** 15, r: 8, p: 1 };
/** 32 characters, so that every byte picks one evenly, and none of 0, O, 1 and I. */
const CODE_ALPHABET = '23456789ABCDEFGHJKLMNPQRSTUVWXYZ';

async function hashOf(text: string, { salt, N, r, p }: Omit<Secret, 'hash'>): Promise<string> {
  const plain = westernDigits(text).toUpperCase().replace(/[^0-9A-Z]/g, '');
  return bytesToHex(await scryptAsync(plain, salt, { N, r, p, dkLen: 32 }));
}

/** Letter case, spaces, dashes and the kind of digits make no difference to a secret. */
export async function makeSecret(text: string): Promise<Secret> {
  const parameters = { salt: bytesToHex(randomBytes(16)), ...COST };
  return { ...parameters, hash: await hashOf(text, parameters) };
}

export async function isSecretOf(text: string, secret: Secret): Promise<boolean> {
  return (await hashOf(text, secret)) === secret.hash;
}

/** Such as `7KQ2-M9XD-4TBW`. */
export function newRecoveryCode(): string {
  const group = (): string => Array.from(randomBytes(4), (byte) => CODE_ALPHABET[byte % CODE_ALPHABET.length]).join('');
  return [group(), group(), group()].join('-');
}
