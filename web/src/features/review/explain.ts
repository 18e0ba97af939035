import type { Continuation, Fault } from '../../core/engine';
import { prettyMove } from '../../core/rules';
import { t } from './messages';

/** A line counts as a combination when it takes more than one capture to cash in. */
const isLong = ({ moves }: Continuation): boolean => moves.filter((move) => move.includes('x')).length > 1;

/** What the better move would have won, and what the move played gives away. */
export function explain({ better, played }: Fault): string {
  const move = prettyMove(better.moves[0]!);
  let missed = t('better', { move });
  if (better.pieces > Math.max(0, played.pieces)) missed = t(isLong(better) ? 'missedCombination' : 'missedPieces', { move, count: better.pieces });
  else if (better.kings > Math.max(0, played.kings)) missed = t('missedKing', { move });
  let allowed = '';
  if (played.pieces < Math.min(0, better.pieces)) allowed = t(isLong(played) ? 'allowedCombination' : 'allowedPieces', { count: -played.pieces });
  else if (played.kings < Math.min(0, better.kings)) allowed = t('allowedKing');
  return `${allowed} ${missed}`.trim();
}
