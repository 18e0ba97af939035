import type { Game } from '../../core/rules';
import { isOwnLiveGame } from './own-games';

/** Whether the moves pass through a game that the player is still playing against a person, in this tab or another. */
export function useIsLive(game: Game): boolean {
  return isOwnLiveGame(game.variant, [game.startFen, ...game.moves.map(({ after }) => after)]);
}

/** For a line of which the engine judges every position, and not only the last. So it is barred however far it goes on. */
export function hasLivePosition({ variant, startFen, moves }: Game): boolean {
  return [startFen, ...moves.map(({ after }) => after)].some((fen) => isOwnLiveGame(variant, [fen]));
}
