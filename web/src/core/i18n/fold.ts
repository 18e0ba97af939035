import { westernDigits } from './digits';

/** Letters that people type for one another. Those with a hamza above or below have lost it, as an accent. */
const SAME_LETTER: Record<string, string> = { ı: 'i', ٱ: 'ا', ى: 'ي', ی: 'ي', ة: 'ه', ک: 'ك' };

/**
 * Text as a search compares it: without case, accents, vowel signs, tatweel or invisible marks. I, İ, ı and i all count
 * as one letter, so that "ışık", "IŞIK" and "isik" find each other in any language, as do "أسامة" and "اسامه".
 */
export function foldForSearch(text: string): string {
  const bare = westernDigits(text).normalize('NFKD').replaceAll(/[\p{M}\p{Cf}\u0640]/gu, '').toLowerCase();
  return bare.replaceAll(/[^ -~]/g, (letter) => SAME_LETTER[letter] ?? letter);
}
