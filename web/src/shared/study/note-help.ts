import { startFen, type Game } from '../../core/rules';
import { sideAgainstComputer } from '../game-view/names';
import { markGame, unfinishedGames } from '../saved-games/games';
import type { GameSummary } from '../saved-games/saved-game';

/**
 * Whether the engine's view of `line` helps in an unfinished game: the line is that game, or passes through the position
 * at which it stands. Every line passes through the start, so that alone is no help.
 */
export function helpsIn(game: GameSummary, line: Game, openedFrom?: string): boolean {
  if (!sideAgainstComputer(game) || game.variant !== line.variant) return false;
  const passesThrough = line.startFen === game.fen || line.moves.some(({ after }) => after === game.fen);
  return game.id === openedFrom || (passesThrough && game.fen !== startFen(game.variant));
}

/** Marks the unfinished games against the computer that the engine is about to help in. It never rejects. */
export async function noteHelp(line: Game, openedFrom?: string): Promise<void> {
  // Storage that cannot be read holds no game to mark.
  const helped = (await unfinishedGames().catch(() => [])).filter((game) => !game.usedHint && helpsIn(game, line, openedFrom));
  // Storage that takes no mark takes no result either, and the game's own screen says so.
  await Promise.allSettled(helped.map(({ id, updatedAt }) => markGame(id, 'usedHint', updatedAt)));
}
