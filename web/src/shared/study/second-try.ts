import { reviewLastMove, type Fault } from '../../core/engine';
import type { Game } from '../../core/rules';
import type { SavedGame } from '../saved-games/saved-game';
import { gameWith } from '../saved-games/stored-review';

export interface SecondTry {
  /** The game up to the fault, and then the new move. */
  game: Game;
  /** Known at once for the two moves that the review names. Any other takes the engine, which may fail. */
  good: boolean | Promise<boolean>;
}

/** Judges a move that is played in place of a fault. Any move that a review would not mark is a good one. */
export function secondTry(saved: SavedGame, fault: Fault, move: string, signal: AbortSignal): SecondTry {
  const game = gameWith(saved, { ...fault, played: { ...fault.played, moves: [move] } }, 'played');
  // Positions are compared, since one capture can have several routes.
  const begins = (line: 'better' | 'played'): boolean => game.fen === gameWith(saved, fault, line).moves[fault.ply]?.after;
  if (begins('better')) return { game, good: true };
  return { game, good: !begins('played') && reviewLastMove(game, signal).then((found) => !found) };
}
