// Makes a player of each row, or says why not. No row is dropped unseen.
import { hasLetter, isRating, isRemark, LONGEST_NAME, looksLikeTitle, meansUnrated, nameKey, readNumber } from './cells';
import { isHeader, type Grid, type Role, type Row } from './grid';

export interface Line {
  /** The row as it was written. */
  text: string;
  name: string;
  rating?: number;
  /** Why it is left out, unless the organiser says otherwise. */
  leftOut?: 'heading' | 'noName' | 'duplicate' | 'tooLong';
  /** Why it deserves a second look. */
  doubt?: 'rating' | 'name' | 'twoNames';
}

const NUMBERING = /^(?:#?\d{1,4} ?(?:[.):,;]+|[-–](?= |\p{L}{2})) ?|#?\d{1,3} |[-–•*·] )(?=[\p{L}"“'])/u;
const TRAILING_RATING = /^(.*?\p{L}.*?)[ ,;:|(–-]+(?:(?:elo|ukd|rating|(?:ال)?تصنيف):? ?)?(\d[.,٬]?\d{3}|\d{3})\)?$/iu;
/** Among other rows it is a surname and given names. Alone, it may be two players on one line. */
const TWO_NAMES = /^[^,]+ [^,]+, ?[^, ]+ [^,]+$/;

function readRow({ cells, isBroken }: Row, roles: readonly Role[], headerWidth: number): Line {
  const text = cells.filter(Boolean).join(' · ');
  const written = cells.filter((cell, index) => cell && roles[index] === 'name').join(' ');
  // The apostrophe is how a spreadsheet marks text.
  let name = written.replace(NUMBERING, '').replace(/^'(?=[\d=+\-@])|[ ,;]+$/g, '');
  let ratingText = cells[roles.indexOf('rating')] ?? '';
  const trailing = ratingText || name.length > 2 * LONGEST_NAME ? null : TRAILING_RATING.exec(name);
  if (trailing && isRating(readNumber(trailing[2]!))) [name, ratingText] = [trailing[1]!, trailing[2]!];

  const value = readNumber(ratingText);
  const rating = isRating(value) ? value : undefined;
  const hasSlipped = cells.slice(headerWidth).some(Boolean);
  const isOdd = isBroken || hasSlipped || /\d{3}|[\ufffd?;|@]|,.*,|[ÃÄÅ][^\p{L} ]/u.test(name);
  const doubt = rating === undefined && !meansUnrated(ratingText) ? 'rating' : isOdd ? 'name' : undefined;
  const leftOut = (name || text).length > LONGEST_NAME ? 'tooLong' : hasLetter(name) ? undefined : 'noName';
  return { text, name: name || text, rating, leftOut, doubt };
}

/** How many rows stand above the players. */
function countHeadings({ rows, header, firstStandsApart }: Grid, lines: Line[]): number {
  if (header >= 0) return header + 1;
  const numbered = rows.map(({ cells }) => NUMBERING.test(cells.filter(Boolean).join(' ')));
  const isNumberedList = numbered.filter(Boolean).length * 2 > rows.length;
  const isHeading = ({ text, rating, doubt }: Line, index: number): boolean => {
    // A year may pass for a rating, but not in a cell of its own.
    if (rating !== undefined && rows[index]!.cells.includes(String(rating)) && !looksLikeTitle(text)) return false;
    if (isNumberedList) return !numbered[index];
    // Words where the others have ratings are headings that we do not know.
    return looksLikeTitle(text) || isRemark(text) || (index === 0 && (firstStandsApart || (doubt === 'rating' && !/\d/.test(text))));
  };
  const first = lines.findIndex((line, index) => !isHeading(line, index));
  return first < 0 ? lines.length : first;
}

/** `taken` are the names that the tournament already has. */
export function readLines(grid: Grid, roles: readonly Role[], taken: readonly string[]): Line[] {
  const headerWidth = grid.rows[grid.header]?.cells.length ?? Infinity;
  const lines = grid.rows.map((row) => readRow(row, roles, headerWidth));
  const headings = countHeadings(grid, lines);
  const seen = new Set(taken.map(nameKey));
  return lines.map((line, index) => {
    const isHeading = index < headings || isRemark(line.text) || (grid.header >= 0 && isHeader(grid.rows[index]!));
    if (isHeading) return { ...line, leftOut: 'heading' };
    if (line.leftOut) return line;
    if (seen.has(nameKey(line.name))) return { ...line, leftOut: 'duplicate' };
    seen.add(nameKey(line.name));
    return lines.length === 1 && !line.doubt && TWO_NAMES.test(line.name) ? { ...line, doubt: 'twoNames' } : line;
  });
}

/** Numbers a namesake, so that the tables tell the two apart. */
export function withDistinctNames<Named extends { name: string }>(entrants: readonly Named[], taken: readonly string[]): Named[] {
  const used = new Set(taken);
  return entrants.map((entrant) => {
    let name = entrant.name;
    for (let number = 2; used.has(name); number++) name = `${entrant.name} (${number})`;
    used.add(name);
    return { ...entrant, name };
  });
}
