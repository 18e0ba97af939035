import { Game, type Color } from '../../core/rules';
import { isResumable, type GameResult, type SavedGame } from '../../shared/saved-games/saved-game';
import { pressClock } from './clock';

/** A game in play. The functions here give its next state, and do nothing else. */
export interface PlayState {
  saved: SavedGame;
  game: Game;
}

/** Throws a `RulesError` if the record's moves are not legal. */
export function openState(saved: SavedGame): PlayState {
  const game = Game.from(saved.variant, saved.startFen, saved.moves);
  // An imported record gives at most the winner; the board may also know why.
  const explained = !saved.result || (!saved.result.reason && game.outcome && game.outcome.winner === saved.result.winner);
  return { game, saved: explained ? { ...saved, result: game.outcome } : saved };
}

export function isPerson({ saved }: PlayState, color: Color): boolean {
  return saved[color].level === undefined;
}

function withGame({ saved }: PlayState, game: Game, fields: Partial<SavedGame>): PlayState {
  const moves = game.moves.map((move) => move.notation);
  const clock = saved.clock && { ...saved.clock, spentMs: 0 };
  return { game, saved: { ...saved, moves, fen: game.fen, result: game.outcome, partial: [], clock, ...fields } };
}

export function withFields({ saved, game }: PlayState, fields: Partial<SavedGame>): PlayState {
  return { game, saved: { ...saved, ...fields } };
}

export function afterMove(state: PlayState, notation: string): PlayState {
  const { saved, game } = state;
  return withGame(state, game.play(notation), { undone: [], clock: saved.clock && pressClock(saved.clock, saved.moves.length) });
}

/** A resignation, an agreed draw and a loss on time are final; an end on the board can be taken back. */
export function canUndo(state: PlayState): boolean {
  const { saved, game } = state;
  const decided = saved.result && !game.outcome;
  return saved.source === 'local' && !decided && game.moves.some((move) => isPerson(state, move.color));
}

/** Back to before the last move that a person made. */
export function afterUndo(state: PlayState): PlayState {
  const { saved, game } = state;
  const ply = game.moves.findLastIndex((move) => isPerson(state, move.color));
  return withGame(state, game.upTo(ply), { undone: [...saved.moves.slice(ply), ...saved.undone], usedUndo: true });
}

export function canRedo({ saved }: PlayState): boolean {
  return isResumable(saved) && saved.undone.length > 0;
}

/** Forward to a person's next turn. */
export function afterRedo(state: PlayState): PlayState {
  let { game } = state;
  const undone = [...state.saved.undone];
  for (let move = undone.shift(); move; move = isPerson(state, game.turn) ? undefined : undone.shift()) {
    game = game.play(move);
  }
  return withGame(state, game, { undone });
}

export function afterDecision(state: PlayState, result: GameResult): PlayState {
  return withFields(state, { result, partial: [], undone: [] });
}
