// Reads the opening book's two files. docs/openings.md describes them.
import { moveCounts, RESULTS, type MoveCounts, type Result } from './answer';

const POSITIONS_HEADER = '# Dama opening book, version 1';
const GAMES_HEADER = '# Dama opening book games, version 1';

export interface BookPosition {
  moves: MoveCounts[];
  /** Numbers of rows in the file of games. */
  examples: number[];
}

export interface BookGame {
  result: Result;
  moves: string[];
}

function rowsOf(text: string, header: string): string[] {
  const [first, ...rows] = text.split(/\r?\n/);
  if (first !== header) throw new Error(`The book's file does not begin with "${header}".`);
  return rows.filter(Boolean);
}

const words = (text: string): string[] => text.split(' ').filter(Boolean);

/** Returns the lookup by FEN. A row is read only when it is asked for. */
export function readPositions(text: string): (fen: string) => BookPosition {
  const rows = new Map(rowsOf(text, POSITIONS_HEADER).map((row) => [row.slice(0, row.indexOf('\t')), row]));
  return (fen) => {
    const [, examples = '', ...columns] = rows.get(fen)?.split('\t') ?? [];
    const moves = columns.map(words).map(([move = '', white, draw, black]) => moveCounts(move, Number(white), Number(draw), Number(black)));
    return { moves, examples: words(examples).map(Number) };
  };
}

/** Returns the lookup by number. */
export function readGames(text: string): (number: number) => BookGame | undefined {
  const rows = rowsOf(text, GAMES_HEADER);
  return (number) => {
    const [named, moves = ''] = rows[number]?.split('\t') ?? [];
    const result = RESULTS.find((known) => known === named);
    return result && { result, moves: words(moves) };
  };
}
