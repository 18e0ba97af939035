// What the coach says over a puzzle that is being solved.
import { colorName, Game } from '../../core/rules';
import type { Exercise } from '../../shared/study/exercise';
import { t } from './messages';
import type { Puzzle } from './puzzle';

export interface Headline {
  title: string;
  tone?: 'good' | 'bad';
  medal?: 'check';
}

export const goalOf = ({ themes }: Puzzle): 'hold' | 'win' => (themes.includes('defence') ? 'hold' : 'win');

/** Whether the moves have left the solution for another line. Positions are compared, since one capture can have several routes. */
export function leftSolution({ variant, fen, lines }: Puzzle, game: Game): boolean {
  const solution = Game.from(variant, fen, lines[0]);
  return game.moves.some(({ after }, ply) => after !== solution.moves[ply]?.after);
}

export function headline(puzzle: Puzzle, { stage, missed, revealing, game }: Exercise): Headline {
  if (revealing.value) return { title: t('solution') };
  if (stage.value === 'solved') return { title: t('done'), medal: 'check' };
  if (missed.value) return { title: t('wrong'), tone: 'bad' };
  return game.value.moves.length > 0 ? { title: t('right'), tone: 'good' } : { title: t(`${goalOf(puzzle)}.toMove`, { color: colorName(game.value.turn) }) };
}
