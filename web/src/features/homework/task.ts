// A task of a set, and the limits of both.
import { Game, RulesError, type Color, type Variant } from '../../core/rules';
import { digest } from '../../core/storage/digest';

export const MOST_TASKS = 30;
export const MOST_LINES = 16;
export const MOST_PLIES = 31;
/** In characters, as is the next. */
export const LONGEST_TITLE = 60;
export const LONGEST_TASK_TEXT = 120;

export const GOALS = ['win', 'hold'] as const;
export type Goal = (typeof GOALS)[number];

export interface HomeworkTask {
  variant: Variant;
  fen: string;
  goal: Goal;
  /** The teacher's words. May be empty. */
  text: string;
  /** The accepted solutions, with both sides' moves. The first is the main one. */
  lines: string[][];
}

/** What a link carries. */
export interface HomeworkSet {
  id: string;
  title: string;
  tasks: HomeworkTask[];
}

export const solverOf = ({ fen }: Pick<HomeworkTask, 'fen'>): Color => (fen.startsWith('B') ? 'black' : 'white');

/** A set holds a position once. */
export const taskId = ({ variant, fen }: Pick<HomeworkTask, 'variant' | 'fen'>): string => digest(`${variant} ${fen}`).slice(0, 8);

/** What a pupil's mark belongs to. It outlasts a new text, a new place and a further solution, but not another first move. */
export const markKey = ({ variant, fen, lines }: HomeworkTask): string => digest(`${variant} ${fen} ${lines[0]?.[0]}`).slice(0, 8);

/** Tells which tasks a result's marks are for, and in which order. 20 bits. */
export const editionOf = (tasks: readonly HomeworkTask[]): string => digest(tasks.map(markKey).join(' ')).slice(0, 5);

/** So many random hexadecimal digits. */
export const randomId = (digits: number): string => Array.from(crypto.getRandomValues(new Uint8Array(digits)), (byte) => (byte % 16).toString(16)).join('');

export const startsWith = (line: readonly string[], start: readonly string[]): boolean => start.every((move, ply) => line[ply] === move);

/** Ends each line on the solver's move, and drops those that are empty or are the start of another. */
export function tidyLines(lines: readonly (readonly string[])[]): string[][] {
  const ended = lines.map((line) => line.slice(0, line.length - 1 + (line.length % 2))).filter((line) => line.length > 0);
  return ended.filter((line, index) => !ended.some((other, at) => startsWith(other, line) && (other.length > line.length || at < index)));
}

/** The position and moves as the rules write them. Throws a `RulesError` for a bad position, or a move that is illegal or follows the end. */
export function replayed<Task extends Pick<HomeworkTask, 'variant' | 'fen' | 'lines'>>(task: Task): Task {
  const start = Game.from(task.variant, task.fen);
  const lines = task.lines.map((line) => line.reduce((game, move) => game.play(move), start).moves.map(({ notation }) => notation));
  return { ...task, fen: start.fen, lines };
}

export function isPlayable(task: HomeworkTask): boolean {
  try {
    return replayed(task).fen === task.fen;
  } catch (error) {
    if (error instanceof RulesError) return false;
    throw error;
  }
}
