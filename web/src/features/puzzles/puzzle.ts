// A puzzle, and its row in the engine's file. The build reads rows with this too, so it imports only types.
import type { Task } from '../../shared/study/exercise';

export const THEMES = ['sacrifice', 'threat', 'defence', 'choice', 'sweep', 'breakthrough', 'king', 'trap', 'line', 'endgame', 'long'] as const;
export type Theme = (typeof THEMES)[number];

/** Enough to choose a puzzle by. */
export interface Listing {
  /** Made from the position, so links and progress outlive a new edition of the file. */
  id: string;
  /** On the computer's scale of strength. */
  rating: number;
  themes: Theme[];
}

export interface Puzzle extends Listing, Task {
  /** Its place in the cycle of daily puzzles, if it is one of them. */
  dailyPlace?: number;
}

/** The listings as columns, which compress better than rows. */
export interface IndexFile {
  ids: string[];
  ratings: number[];
  /** A bit for each of `THEMES`. */
  themes: number[];
  /** A position that stands for each theme. */
  pictures: Partial<Record<Theme, string>>;
}

/** What is known of a part before it is fetched. */
export interface PartHead {
  firstId: string;
  /** How many of its puzzles suit the daily puzzle. */
  dailies: number;
}

/** FNV-1a, in base 36. Stored progress and shared links rest on it. */
export function idOf(text: string): string {
  return ([...text].reduce((sum, letter) => Math.imul(sum ^ letter.charCodeAt(0), 0x01000193), 0x811c9dc5) >>> 0).toString(36);
}

export function readRow(row: string): Omit<Puzzle, 'variant'> {
  const [fen = '', solution = '', rating, themes = '', ...others] = row.split('\t');
  const lines = [solution, ...others].map((line) => line.split(' '));
  return { id: idOf(fen), fen, lines, rating: Number(rating), themes: THEMES.filter((theme) => themes.split(' ').includes(theme)) };
}

const HARDEST_DAILY = 2200;

/** Everybody gets the same one, so it is worth an expert's minute and not beyond a learner: three or four moves. */
export function suitsDaily({ lines: [solution = []], rating }: Pick<Puzzle, 'lines' | 'rating'>): boolean {
  return solution.length >= 5 && solution.length <= 7 && rating <= HARDEST_DAILY;
}
