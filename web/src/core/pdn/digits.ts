import { westernDigits } from '../i18n';

/** A comment, or a tag that holds people's words and not a position or a figure. */
const WORDS = /(\{[^{}]*\}|\[\s*(?!FEN|Date|Result|GameType|TimeControl|\w*Elo|\w*Rating)[a-z]\w*\s*"(?:[^"\\\n]|\\.)*"\s*\])/i;

const inMoves = (text: string): string => text.split(WORDS).map((part, index) => (index % 2 ? part : westernDigits(part))).join('');

/** In UTF-8, whether an Arabic-Indic or a Persian digit begins here. */
const isDigitAt = (bytes: Uint8Array, at: number): boolean => {
  const digit = bytes[at + 1]! - (bytes[at] === 0xd9 ? 0xa0 : 0xb0);
  return digit >= 0 && digit <= 9;
};

function hasDigits(bytes: Uint8Array): boolean {
  for (const lead of [0xd9, 0xdb]) {
    for (let at = bytes.indexOf(lead); at >= 0; at = bytes.indexOf(lead, at + 1)) if (isDigitAt(bytes, at)) return true;
  }
  return false;
}

/** PDN with Western digits in its moves, positions and results. Names and comments stay as they were written. */
export function withWesternMoves(bytes: Uint8Array): Uint8Array {
  if (!hasDigits(bytes)) return bytes;
  try {
    return new TextEncoder().encode(inMoves(new TextDecoder('utf-8', { fatal: true }).decode(bytes)));
  } catch {
    // In another encoding, those bytes were letters.
    return bytes;
  }
}
