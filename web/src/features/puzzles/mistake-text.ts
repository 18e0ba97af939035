import { prettyMove } from '../../core/rules';
import { firstMoveNumber } from '../../shared/game-pdn/first-number';
import { moveNumber } from '../../shared/game-view/move-number';
import type { Mistake } from './mistakes';

/** The blunder with its number, such as `12… e6-e5`. */
export function blunderName({ saved, fault, played }: Mistake): string {
  return `${moveNumber(fault.ply, saved.startFen.startsWith('B') ? 'black' : 'white', firstMoveNumber(saved.pdn))} ${prettyMove(played.notation)}`;
}
