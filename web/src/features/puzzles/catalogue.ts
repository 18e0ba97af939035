import type { Variant } from '../../core/rules';
import type { Task } from '../../shared/study/exercise';

export const THEMES = ['sacrifice', 'threat', 'choice', 'sweep', 'breakthrough', 'king', 'trap', 'line', 'endgame'] as const;
export type Theme = (typeof THEMES)[number];

export interface Puzzle extends Task {
  /** Made from the position, so links and progress outlive a new edition of the file. */
  id: string;
  /** The lowest level of the computer that solves it. */
  level: number;
  rating: number;
  themes: Theme[];
}

const FILES: Record<Variant, () => Promise<{ default: string }>> = {
  turkish: () => import('../../../../crates/engine/puzzles/turkish.tsv?raw'),
  dameo: () => import('../../../../crates/engine/puzzles/dameo.tsv?raw'),
  'dameo-diagonal': () => import('../../../../crates/engine/puzzles/dameo-diagonal.tsv?raw'),
};

/** FNV-1a. */
function hash(text: string): number {
  return [...text].reduce((sum, letter) => Math.imul(sum ^ letter.charCodeAt(0), 0x01000193), 0x811c9dc5) >>> 0;
}

export function readPuzzles(variant: Variant, file: string): Puzzle[] {
  const [, ...rows] = file.trimEnd().split('\n');
  return rows.map((row) => {
    const [fen = '', solution = '', level, themes = '', ...others] = row.split('\t');
    const lines = [solution, ...others].map((line) => line.split(' '));
    // A long solution adds to the rating, since people find length harder than the computer does.
    const rating = 350 + 200 * Number(level) + 50 * lines[0]!.length;
    return { variant, fen, lines, id: hash(fen).toString(36), level: Number(level), rating, themes: THEMES.filter((theme) => themes.split(' ').includes(theme)) };
  });
}

export async function loadPuzzles(variant: Variant): Promise<Puzzle[]> {
  return readPuzzles(variant, (await FILES[variant]()).default);
}

/** The same for everyone on one date, and not again until all of middling length have had their day. */
export function dailyPuzzle(puzzles: readonly Puzzle[], day: number): Puzzle {
  const suitable = puzzles.filter(({ lines }) => lines[0]!.length >= 5 && lines[0]!.length <= 7).sort((a, b) => a.id < b.id ? -1 : 1);
  return suitable[day % suitable.length]!;
}

const NEAREST = 8;

/** One of the few nearest to the rating, among those not yet tried, or when there are none among all. */
export function nextPuzzle(puzzles: readonly Puzzle[], rating: number, tried: readonly string[]): Puzzle | undefined {
  const fresh = puzzles.filter(({ id }) => !tried.includes(id));
  const shuffled = (fresh.length > 0 ? fresh : puzzles).map((puzzle) => ({ puzzle, distance: Math.abs(puzzle.rating - rating) + Math.random() }));
  const nearest = shuffled.sort((a, b) => a.distance - b.distance).slice(0, fresh.length > 0 ? NEAREST : undefined);
  return nearest[Math.floor(Math.random() * nearest.length)]?.puzzle;
}
