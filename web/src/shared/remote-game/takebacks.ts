import type { Game } from '../../core/rules';
import { markGame } from '../saved-games/games';
import type { Mark } from '../saved-games/stored-game';
import type { LiveGame } from './live-game';
import { savedId, type Source } from './record';
import type { LiveState } from './state';

/** The mark for a takeback since `before`. It goes by the moves, since a snapshot after a break has no events. */
export function takebackMark(before: Game, { game, you }: Pick<LiveState, 'game' | 'you'>): Mark | undefined {
  const takenBack = before.moves.find(({ notation }, ply) => notation !== game.moves[ply]?.notation);
  if (!takenBack || !you) return undefined;
  return takenBack.color === you ? 'usedUndo' : 'allowedUndo';
}

/** Marks the saved game at each takeback, until the returned function is called. */
export function markTakebacks(live: LiveGame, source: Source, onFailure: () => void): () => void {
  let before: Game | undefined;
  return live.state.subscribe((state) => {
    const mark = before && state && takebackMark(before, state);
    if (mark) markGame(savedId(source, state.info.id), mark, state.info.startedAt).catch(onFailure);
    before = state?.game;
  });
}
