import { readTurn, type Move, type Variant } from '../../core/rules';
import type { Miss } from '../../shared/study/exercise';
import { t } from './messages';

/** Why a legal move is not the one that a step asks for. */
export function explainMiss(variant: Variant, { played, accepted }: Miss): string {
  const offers = ({ after }: Move): boolean => readTurn(variant, after).captures > 0;
  if (accepted.every(offers)) return t(offers(played) ? 'miss.badOffer' : 'miss.noOffer');
  const square = accepted[0]!.from;
  return t(played.from === square ? 'miss.otherSquare' : 'miss.otherPiece', { square });
}
