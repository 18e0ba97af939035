// Keeps text of one direction from reordering the text around it. Stored text never has these marks.
import type { Direction } from './locale';

/** Letters of the scripts that run right to left, their digits, and the controls that set a direction. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const ARABIC_LETTER = /[\u0621-\u064a]/;
const ARABIC_WORDS = /^[\u0621-\u0652 ]*$/;
const OPENERS = { ltr: '\u2066', rtl: '\u2067', auto: '\u2068' };

/** The text without what could end an isolate round it early, or leave one open: unpaired isolates and paragraph breaks. */
export function balanced(text: string): string {
  let open = 0;
  // oxlint-disable-next-line no-control-regex
  const paired = text.replaceAll(/[\x1c-\x1e\x85\u2029]/g, ' ').replaceAll(/[\u2066-\u2069]/g, (mark) => {
    if (mark === '\u2069' && open === 0) return '';
    open += mark === '\u2069' ? -1 : 1;
    return mark;
  });
  return paired + '\u2069'.repeat(open);
}

/** The direction of a text within a line that runs in this direction. */
export function directionIn(direction: Direction, text: string): Direction | 'auto' {
  // A message may begin with a square, or with a name that it has isolated, so its first letter is no guide.
  return text.includes('\u2069') || (direction === 'rtl' && ARABIC_LETTER.test(text)) ? direction : 'auto';
}

/** Split over two right-to-left lines, a move's halves would lie at opposite edges of the screen. */
const withUnbrokenMoves = (text: string): string => text.replaceAll(/([a-h][1-8]-)(?=[a-h][1-8])/g, '$1\u2060').replaceAll(/(\d[.…]) (?=[a-h][1-8])/g, '$1\u00a0');

/** Text as a part of a line that runs in this direction. What cannot disturb the line is left as it is. */
export function isolateIn(direction: Direction, text: string): string {
  if (direction === 'ltr' ? !RIGHT_TO_LEFT.test(text) : ARABIC_WORDS.test(text)) return text;
  return `${OPENERS[directionIn(direction, text)]}${balanced(direction === 'rtl' ? withUnbrokenMoves(text) : text)}\u2069`;
}

/** A line for a chat app or a notification, which would otherwise take its direction from the first letter. */
export function markDirection(direction: Direction, line: string): string {
  if (direction === 'rtl') return `\u200f${line}`;
  return RIGHT_TO_LEFT.test(line) ? `\u200e${line}` : line;
}

/** For text that is stored, or written to a file. */
export const withoutDirectionMarks = (text: string): string => text.replaceAll(/[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]/g, '');
