// Finds result codes in whatever is pasted: links, bare codes, or a whole chat.
import { plainCode } from '../../core/i18n';
import { readSymbols, type Reading } from './result-code';

/** In characters. */
export const LONGEST_PASTE = 200_000;

/** `excerpt` is the start of the code as it was written. */
export type Found = Reading & { line: number; excerpt: string };

/** A code's start, or else groups of four that look like a code whose start is lost. */
const CANDIDATE = /(D[ \p{Pd}]?H)[ \p{Pd}]?[\dILİı]|(?:[A-Z\d]{4}\p{Pd}){4}[A-Z\d]/giu;
/** Bounded, so that one endless word is not read again from each of its letters. */
const REST_OF_WORD = /[\p{L}\p{N}\p{Pd}]{0,330}/uy;

export function findCodes(pasted: string): Found[] {
  const text = plainCode(pasted.normalize('NFKC')).replaceAll(/%2[F0]/gi, ' ').replaceAll(/\r\n?/g, '\n');
  const candidates = new RegExp(CANDIDATE);
  const found: Found[] = [];
  let [line, counted] = [1, 0];
  for (let match = candidates.exec(text); match; match = candidates.exec(text)) {
    const { 0: start, 1: prefix, index } = match;
    const { end, ...reading } = prefix ? readSymbols(text, index + prefix.length) : { problem: 'mistyped' as const, end: undefined };
    REST_OF_WORD.lastIndex = index + start.length;
    const word = start + REST_OF_WORD.exec(text)![0];
    // Words such as "Gandhi", card numbers and UUIDs are no broken codes.
    const isWordStart = !/[\p{L}\p{N}]/u.test(text.charAt(index - 1));
    const looksLikeCode = isWordStart && (prefix ? /\d/.test(start) || /\p{Pd}/u.test(word) : /\d/.test(word) && /[G-Z]/i.test(word));
    if (end === undefined && !looksLikeCode) {
      candidates.lastIndex = index + 1;
      continue;
    }
    for (; counted < index; counted++) if (text[counted] === '\n') line++;
    found.push({ ...(reading as Reading), line, excerpt: word.length > 14 ? `${word.slice(0, 14)}…` : word });
    candidates.lastIndex = end ?? index + word.length;
  }
  return found;
}
