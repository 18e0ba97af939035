// A task while the teacher enters its solutions. Its lines may be empty, or end on the opponent's move.
import { Game } from '../../core/rules';
import { MOST_LINES, startsWith, tidyLines, type HomeworkTask } from './task';

export interface Draft {
  task: HomeworkTask;
  /** The line on the board, and how many of its moves are played. */
  line: number;
  ply: number;
}

export const draftOf = (task: HomeworkTask): Draft => ({ task: { ...task, lines: task.lines.length > 0 ? task.lines : [[]] }, line: 0, ply: 0 });

export const finished = ({ task }: Draft): HomeworkTask => ({ ...task, lines: tidyLines(task.lines) });

export const shownLine = ({ task, line }: Draft): string[] => task.lines[line]!;

export const shownGame = (draft: Draft): Game => Game.from(draft.task.variant, draft.task.fen, shownLine(draft).slice(0, draft.ply));

const withLines = (draft: Draft, lines: string[][], line: number, ply: number): Draft => ({ task: { ...draft.task, lines }, line, ply });

/** Puts `moves` in place of the line on the board. */
export const withShownLine = (draft: Draft, moves: string[], ply: number): Draft =>
  withLines(draft, draft.task.lines.map((line, index) => (index === draft.line ? moves : line)), draft.line, ply);

/** The line's own next move steps forward. Any other replaces the rest of it. */
export function withMove(draft: Draft, move: string): Draft {
  const moves = [...shownLine(draft).slice(0, draft.ply), move];
  return withShownLine(draft, startsWith(shownLine(draft), moves) ? shownLine(draft) : moves, moves.length);
}

/** Deletes the move on the board and all after it; at the start, the whole line. */
export function withCut(draft: Draft): Draft {
  const { task, line, ply } = draft;
  const kept = shownLine(draft).slice(0, Math.max(0, ply - 1));
  return kept.length > 0 || task.lines.length === 1 ? withShownLine(draft, kept, kept.length) : withLines(draft, task.lines.filter((_, index) => index !== line), 0, 0);
}

export const hasRoomForLine = ({ task }: Draft): boolean => task.lines.filter(({ length }) => length > 0).length < MOST_LINES;

/** Adds a solution, and shows it after `ply` moves. */
export function withLine(draft: Draft, moves: string[], ply: number): Draft {
  const lines = [...draft.task.lines.filter(({ length }) => length > 0), moves];
  return hasRoomForLine(draft) ? withLines(draft, lines, lines.length - 1, ply) : draft;
}
