// The code that a pupil sends back, as docs/homework.md lays it out. It may be read aloud and typed, so it is in
// Crockford's base 32. Only its contents may differ in a later version.
import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { base32crockford } from '@scure/base';
import { BitReader, BitWriter } from '../../shared/game-link/bits';
import { tidyText } from '../../shared/game-link/shared-game';
import { MOST_TASKS } from './task';

const VERSION = 1;
const PREFIX = 'DH';
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
/** The version, and two symbols of length. */
const HEADER_LENGTH = 3;
const CHECKSUM_LENGTH = 6;
/** In symbols, after the prefix. */
const LONGEST_CODE = 256;

/** In characters. */
export const LONGEST_NAME = 30;

/** In hexadecimal digits. Two of a class of 30 draw the same id less than once in 500,000 sets. */
export const PUPIL_ID_DIGITS = 7;
const REVISION_BITS = 4;

/** In the order in which a task can pass through them. `late`: solved after a wrong move or a hint. */
export const MARKS = ['untried', 'unsolved', 'late', 'first'] as const;
export type Mark = (typeof MARKS)[number];

export interface Result {
  setId: string;
  edition: string;
  /** Drawn when a pupil begins. It alone says whose the result is, since a name can be shared or corrected. */
  pupilId: string;
  name: string;
  /** How often the name has been corrected. */
  revision: number;
  marks: Mark[];
}

export type CodeProblem = 'cutOff' | 'mistyped' | 'newer';

const checksum = (symbols: string): string => base32crockford.encode(sha256(utf8ToBytes(symbols))).slice(0, CHECKSUM_LENGTH);

const grouped = (symbols: string): string => (PREFIX + symbols).match(/.{1,4}/g)!.join('-');

export const tidyName = (name: string): string => tidyText(name.normalize(), LONGEST_NAME);

export function sealResult(version: number, bytes: Uint8Array): string {
  const contents = base32crockford.encode(bytes);
  const length = HEADER_LENGTH + contents.length + CHECKSUM_LENGTH;
  const checked = `${version}${ALPHABET[length >> 5]}${ALPHABET[length % 32]}${contents}`;
  return grouped(checked + checksum(checked));
}

export function writeResultCode({ setId, edition, pupilId, name, revision, marks }: Result): string {
  const bits = new BitWriter();
  for (const id of [setId, edition, pupilId]) bits.write(parseInt(id, 16), 4 * id.length);
  bits.write(Math.min(revision, 2 ** REVISION_BITS - 1), REVISION_BITS);
  bits.write(marks.length, 5);
  for (const mark of marks) bits.write(MARKS.indexOf(mark), 2);
  for (const byte of utf8ToBytes(tidyName(name))) bits.write(byte, 8);
  return sealResult(VERSION, bits.bytes());
}

function readContents(symbols: string): Result | undefined {
  try {
    const bits = new BitReader(base32crockford.decode(symbols));
    const readId = (digits: number): string => bits.read(4 * digits).toString(16).padStart(digits, '0');
    const ids = { setId: readId(7), edition: readId(5), pupilId: readId(PUPIL_ID_DIGITS) };
    const revision = bits.read(REVISION_BITS);
    const marks = Array.from({ length: bits.read(5) }, () => MARKS[bits.read(2)]!);
    const name = tidyName(new TextDecoder().decode(Uint8Array.from({ length: bits.left >> 3 }, () => bits.read(8))));
    return name && marks.length > 0 && marks.length <= MOST_TASKS ? { ...ids, name, revision, marks } : undefined;
  } catch {
    return undefined;
  }
}

export type Reading = { result: Result; code: string } | { problem: CodeProblem };

/** What may stand between symbols: spaces, any dash, invisible marks, and the `>` of a quoted mail. */
const GAP = /[\s>\p{Pd}\p{Cf}\p{M}−]/u;

const symbolOf = (character: string): string => character.toUpperCase().replace(/[ILİ]/, '1').replace('O', '0');

/** Reads the code whose symbols begin at `start`, just after the prefix. `end` is where a good one ends. */
export function readSymbols(text: string, start: number): Reading & { end?: number } {
  let [symbols, end, length] = ['', start, HEADER_LENGTH];
  for (; symbols.length < length; end++) {
    const character = text.charAt(end);
    if (GAP.test(character)) continue;
    const symbol = symbolOf(character);
    if (symbol.length !== 1 || !ALPHABET.includes(symbol)) return { problem: /[\p{L}\p{N}]/u.test(character) ? 'mistyped' : 'cutOff' };
    symbols += symbol;
    if (symbols.length === HEADER_LENGTH) length = 32 * ALPHABET.indexOf(symbols.charAt(1)) + ALPHABET.indexOf(symbol);
    if (length > LONGEST_CODE) return { problem: 'mistyped' };
  }
  const checked = symbols.slice(0, -CHECKSUM_LENGTH);
  if (checked + checksum(checked) !== symbols) return { problem: 'mistyped' };
  const version = ALPHABET.indexOf(symbols.charAt(0));
  if (version > VERSION) return { problem: 'newer', end };
  const result = version === VERSION ? readContents(checked.slice(HEADER_LENGTH)) : undefined;
  return result ? { result, code: grouped(symbols), end } : { problem: 'mistyped' };
}

/** For a code as `writeResultCode` wrote it. */
export const readResultCode = (code: string): Reading => readSymbols(code, PREFIX.length);
