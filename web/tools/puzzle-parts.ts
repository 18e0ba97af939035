// Cuts a variant's puzzle file into what the app fetches: an index, and parts.
import { readRow, suitsDaily, THEMES, type IndexFile, type PartHead } from '../src/features/puzzles/puzzle.ts';

const HEADER = '# Dama puzzles, version 2';
const PUZZLES_PER_PART = 128;

export interface Split {
  index: IndexFile;
  /** In the order of their ids, so that an id tells its part without the index. */
  parts: (PartHead & { rows: string[] })[];
}

/** Throws an error that names the cause if the app could not use the file. */
export function splitPuzzles(file: string): Split {
  const [header, ...rows] = file.trimEnd().split(/\r?\n/);
  if (header !== HEADER) throw new Error(`The first line is not "${HEADER}".`);
  const ids = new Set<string>();
  const puzzles = rows.map((row, place) => {
    const puzzle = readRow(row);
    if (!/^[^\t]+\t[^\t]+\t\d+(\t|$)/.test(row)) throw new Error(`Line ${place + 2} is not a puzzle.`);
    if (ids.has(puzzle.id)) throw new Error(`Line ${place + 2} has the id of an earlier puzzle.`);
    ids.add(puzzle.id);
    return { ...puzzle, row };
  });
  if (!puzzles.some(suitsDaily)) throw new Error('No puzzle suits the daily puzzle.');
  puzzles.sort((a, b) => (a.id < b.id ? -1 : 1));

  const parts = Array.from({ length: Math.ceil(puzzles.length / PUZZLES_PER_PART) }, (_, number) => {
    const part = puzzles.slice(number * PUZZLES_PER_PART, (number + 1) * PUZZLES_PER_PART);
    return { firstId: part[0]!.id, dailies: part.filter(suitsDaily).length, rows: part.map(({ row }) => row) };
  });
  const pictures: IndexFile['pictures'] = {};
  for (const theme of THEMES) {
    pictures[theme] = puzzles.find(({ fen, themes }) => themes.includes(theme) && !Object.values(pictures).includes(fen))?.fen;
  }
  const index = {
    ids: puzzles.map(({ id }) => id),
    ratings: puzzles.map(({ rating }) => rating),
    themes: puzzles.map(({ themes }) => themes.reduce((bits, theme) => bits | (1 << THEMES.indexOf(theme)), 0)),
    pictures,
  };
  return { index, parts };
}
