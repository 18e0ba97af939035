import { colorName, opposite, type Color } from '../../core/rules';
import type { GameResult } from '../saved-games/saved-game';
import { t } from './messages';

const REASONS = [
  'noPieces',
  'blocked',
  'resignation',
  'timeout',
  'abandonment',
  'agreement',
  'repetition',
  'noProgress',
  'onePieceEach',
] as const;

/** Past this many plies from a draw, the counter would only distract. */
const DRAW_IS_NEAR = 20;

/** "You won" if `viewer` played in the game, "White wins" otherwise. */
export function resultHeadline({ winner }: GameResult, viewer?: Color): string {
  if (!winner) return t('drawn');
  if (!viewer) return t('wins', { winner: colorName(winner) });
  return t(winner === viewer ? 'won' : 'lost');
}

export function resultReason({ winner, reason }: GameResult): string | undefined {
  const known = REASONS.find((candidate) => candidate === reason);
  return known && t(known, { loser: winner ? colorName(opposite(winner)) : '' });
}

export function drawCounterText(pliesToDraw: number): string | undefined {
  return pliesToDraw <= DRAW_IS_NEAR ? t('drawCounter', { moves: Math.ceil(pliesToDraw / 2) }) : undefined;
}
