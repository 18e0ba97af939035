// Cuts a text into rows and cells, and guesses what each column holds.
import { westernDigits } from '../../../core/i18n';
import { readCsv } from '../../../core/tournament';
import { hasLetter, isNameHeading, isPointsHeading, isRating, isRatingHeading, readNumber, tidy } from './cells';

export interface Row {
  cells: string[];
  /** A cell ran over several lines, as after a quotation mark that is never closed. */
  isBroken: boolean;
}

export interface Grid {
  rows: Row[];
  /** The index of the row that names the columns, or -1. */
  header: number;
  /** An empty line sets the first row apart from all the others. */
  firstStandsApart: boolean;
}

export type Role = 'name' | 'rating' | 'unused';

function toRows(table: string[][]): Row[] {
  const rows = table.map((cells) => ({ cells: cells.map(tidy), isBroken: cells.some((cell) => cell.trim().includes('\n')) }));
  return rows.filter(({ cells }) => cells.some((cell) => /[^-=_:|*,;` ]/.test(cell)));
}

export const isHeader = ({ cells }: Row): boolean =>
  cells.every((cell) => readNumber(cell) === undefined) && (cells.some(isNameHeading) || (cells.filter(Boolean).length > 1 && cells.some(isRatingHeading)));

const isSplit = ({ cells }: Row): boolean => cells.length > 1;

/** A title may stand above it, but seldom a long one. */
const findHeader = (rows: Row[]): number => rows.slice(0, 10).findIndex((row, index) => isHeader(row) && (isSplit(row) || (index < 4 && !rows.some(isSplit))));

function splitRows(text: string): Row[] {
  const tables = ['\t', ';', '|', ','].map((separator) => ({ separator, rows: toRows(readCsv(text, separator)) }));
  const headed = tables.find(({ rows }) => rows.some(isSplit) && findHeader(rows) >= 0);
  if (headed) return headed.rows;
  for (const { separator, rows } of tables) {
    // Tabs come from a spreadsheet, where a row is one player.
    const names = rows.length === 1 && separator !== '\t' ? rows[0]!.cells.filter(Boolean) : [];
    const isPair = names.length === 2 && names.every((name) => hasLetter(name) && name.includes(' '));
    // "de Vries, Jan Willem" looks just like two players, so it stays one row, which `lines.ts` asks about.
    if (isPair && separator === ',') break;
    if (isPair || (names.length > 2 && names.every(hasLetter))) return toRows(names.map((name) => [name]));
    // A spreadsheet puts no space after a comma, and a person who writes "Işık, Çağrı" does.
    const isTyped = separator === ',' && !/,\S/.test(text.replaceAll(/"[^"]*"/g, '_'));
    if (!isTyped && rows.filter(isSplit).length * 2 >= rows.length) return rows;
  }
  return toRows(text.split('\n').map((line) => [line.trim().replace(/^"((?:[^"]|"")*)"$/, (_, inner: string) => inner.replaceAll('""', '"'))]));
}

export function readGrid(input: string): Grid {
  const western = westernDigits(input).replaceAll('،', ',').replaceAll('؛', ';');
  const text = western.replaceAll(/\r\n?|[\u2028\u2029]/g, '\n').replace(/^\s*"?sep=."?\n/i, '').replaceAll(/^```.*|\ufeff/gm, '');
  const rows = splitRows(text);
  const paragraphs = text.trim().split(/\n\s*\n/);
  return { rows, header: findHeader(rows), firstStandsApart: paragraphs.length === 2 && !paragraphs[0]!.includes('\n') && rows.length > 2 };
}

/** Each has a control of its own on screen. */
const MOST_COLUMNS = 100;

const mostly = (cells: string[], test: (cell: string) => boolean): boolean => cells.filter(test).length * 2 > cells.length;

/** A role for each column: by its heading, or else by what it holds. */
export function guessRoles({ rows, header }: Grid): Role[] {
  const body = rows.slice(header + 1);
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const columns = Array.from({ length: Math.min(width, MOST_COLUMNS) }, (_, index) => ({
    heading: rows[header]?.cells[index] ?? '',
    values: body.map(({ cells }) => cells[index] ?? '').filter(Boolean),
  }));

  const isNumbering = (values: string[]): boolean => values.length > 2 && mostly(values, (cell) => values.includes(String(Number(cell) + 1)));
  const ratingLike = columns.filter(({ values }) => values.filter((cell) => isRating(readNumber(cell))).length * 2 >= Math.max(1, values.length) && !isNumbering(values));
  // Of several columns of figures, one may be the year of birth.
  const unheadedRating = ratingLike.length === 1 ? ratingLike[0] : undefined;
  const rating = header < 0 ? unheadedRating : (columns.find(({ heading }) => isRatingHeading(heading)) ?? ratingLike.find(({ heading }) => isPointsHeading(heading)));

  let names = columns.filter(({ heading }) => isNameHeading(heading));
  if (names.length === 0) {
    const isWord = (cell: string): boolean => /\p{L}.*\p{L}/u.test(cell) && !cell.includes('@');
    const texts = columns.filter((column) => column !== rating && column.values.length * 2 >= body.length && mostly(column.values, isWord));
    const [first = columns.find(({ values }) => values.some(hasLetter)) ?? columns[0], second] = texts;
    // After single words, the next column is taken for surnames. After whole names it is a club or the like.
    const hasSurnames = first && second && columns.indexOf(second) === columns.indexOf(first) + 1 && !mostly(first.values, (cell) => cell.includes(' '));
    names = hasSurnames ? [first, second] : first ? [first] : [];
  }
  return columns.map((column) => (names.includes(column) ? 'name' : column === rating ? 'rating' : 'unused'));
}
