// The code in a link: version, length, contents and checksum. Only the contents may differ in a later version.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { base64urlnopad } from '@scure/base';

const HEADER_LENGTH = 4;
const CHECKSUM_LENGTH = 8;

/** In characters. With the site's address, it still fits a chat message of 4,096. */
export const LONGEST_CODE = 3900;

export type LinkProblem = { problem: 'tooLong' | 'cutOff' | 'damaged' | 'newer' } | { problem: 'illegal'; cause: string };

/** In hexadecimal, so that a link never ends in a `-` or `_`, which a chat app would take for punctuation. */
export const checksum = (text: string): string => bytesToHex(sha256(utf8ToBytes(text))).slice(0, CHECKSUM_LENGTH);

/** Undefined for more than a link holds. */
export function seal(version: number, bytes: Uint8Array): string | undefined {
  const contents = base64urlnopad.encode(bytes);
  const length = HEADER_LENGTH + contents.length + CHECKSUM_LENGTH;
  if (length > LONGEST_CODE) return undefined;
  const checked = version.toString(16) + length.toString(16).padStart(HEADER_LENGTH - 1, '0') + contents;
  return checked + checksum(checked);
}

/** Whatever follows the code's stated length, such as a full stop or a bracket, is passed over. */
export function unseal(version: number, text: string): { code: string; contents: Uint8Array } | LinkProblem {
  const characters = /^[\w-]*/.exec(text.slice(0, LONGEST_CODE + 1))![0];
  if (characters.length > LONGEST_CODE) return { problem: 'tooLong' };
  const header = characters.slice(0, HEADER_LENGTH);
  if (!/^[\da-f]*$/.test(header)) return { problem: 'damaged' };
  const length = parseInt(header.slice(1), 16);
  if (header.length < HEADER_LENGTH || characters.length < length) return { problem: text.length < length || text.length < HEADER_LENGTH ? 'cutOff' : 'damaged' };

  const code = characters.slice(0, length);
  const checked = code.slice(0, -CHECKSUM_LENGTH);
  if (checked + checksum(checked) !== code) return { problem: 'damaged' };
  const stated = parseInt(header.charAt(0), 16);
  if (stated !== version) return { problem: stated > version ? 'newer' : 'damaged' };
  try {
    return { code, contents: base64urlnopad.decode(checked.slice(HEADER_LENGTH)) };
  } catch {
    return { problem: 'damaged' };
  }
}
