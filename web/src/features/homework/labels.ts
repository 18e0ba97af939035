// What a set, a task and a line of moves are called.
import { prettyMove } from '../../core/rules';
import { moveNumber } from '../../shared/game-view/move-number';
import { t } from './messages';
import { solverOf, type HomeworkSet, type HomeworkTask } from './task';

export const titleOf = ({ title }: Pick<HomeworkSet, 'title'>): string => title || t('untitled');

export const goalText = (task: Pick<HomeworkTask, 'fen' | 'goal'>): string => t(`goal.${task.goal}`, { color: solverOf(task) });

/** One move with its number, such as `2… d6×d4`. */
export const moveText = (task: Pick<HomeworkTask, 'fen'>, line: readonly string[], ply: number): string => `${moveNumber(ply, solverOf(task), 1)}\u00A0${prettyMove(line[ply]!)}`;

/** Black's moves have a number only at the start. */
export const lineText = (task: Pick<HomeworkTask, 'fen'>, line: readonly string[]): string =>
  line.map((move, ply) => (ply === 0 || (ply % 2 === 0) === (solverOf(task) === 'white') ? moveText(task, line, ply) : prettyMove(move))).join(' ');
