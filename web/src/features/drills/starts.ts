// The positions that a drill starts from.
import type { Course, Drill } from './course';
import dameo from './data/dameo.tsv?raw';
import turkish from './data/turkish.tsv?raw';
import { readRows } from './rows';
import { reflectFen, SYMMETRIES, type Symmetry } from './symmetry';

/** A draw is held once the player has made `moves` moves, or a rule has drawn the game. */
export type Goal = { kind: 'win' } | { kind: 'hold'; moves: number };

export interface Start {
  variant: Course;
  /** The player is to move. */
  fen: string;
  goal: Goal;
  /** The position as the files have it, and how `fen` was made from it. */
  listed: string;
  symmetry: Symmetry;
}

const ROWS: Record<Course, string[][]> = { turkish: readRows('starts', turkish), dameo: readRows('starts', dameo) };

const rowsOf = ({ course, name }: Drill): string[][] => ROWS[course].filter(([drill]) => drill === name);

export const countStarts = (drill: Drill): number => rowsOf(drill).length * SYMMETRIES.length;

/** Counting from 0, it goes through every listed position before it reflects one, and through all before it repeats. */
export function startOf(drill: Drill, number: number): Start {
  const rows = rowsOf(drill);
  const [index, round] = [number % rows.length, Math.floor(number / rows.length)];
  const [, goal = '', listed = ''] = rows[index]!;
  const symmetry = SYMMETRIES[(index + round) % SYMMETRIES.length]!;
  const [kind, moves] = goal.split(' ');
  return { variant: drill.course, fen: reflectFen(listed, symmetry), goal: kind === 'win' ? { kind } : { kind: 'hold', moves: Number(moves) }, listed, symmetry };
}
