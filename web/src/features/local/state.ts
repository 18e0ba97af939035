import { Game, readTurn, type Color, type Move, type Square } from '../../core/rules';
import { isComputer } from '../../core/strength';
import { isResumable, type GameResult, type SavedGame } from '../../shared/saved-games/saved-game';
import { pressClock, redoClock, undoClock } from './clock';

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
  return !isComputer(saved[color]);
}

function withGame({ saved }: PlayState, game: Game, fields: Partial<SavedGame>): PlayState {
  const moves = game.moves.map((move) => move.notation);
  return { game, saved: { ...saved, moves, fen: game.fen, result: game.outcome, partial: [], ...fields } };
}

export function withFields({ saved, game }: PlayState, fields: Partial<SavedGame>): PlayState {
  return { game, saved: { ...saved, ...fields } };
}

/**
 * Whether a move only goes on along the undone line. Against the computer that is so only if it is forced:
 * a move chosen afresh gets a fresh answer.
 */
function isRedo(state: PlayState, notation: string): boolean {
  const { saved, game } = state;
  if (!canRedo(state) || !isPerson(state, game.turn)) return false;
  const twoPeople = isPerson(state, 'white') && isPerson(state, 'black');
  return (twoPeople && notation === saved.undone[0]) || readTurn(game.variant, game.fen).forced !== undefined;
}

export function afterMove(state: PlayState, notation: string): PlayState {
  const { saved, game } = state;
  if (isRedo(state, notation)) return afterRedo(state);
  return withGame(state, game.play(notation), { undone: [], clock: saved.clock && pressClock(saved.clock, saved.moves.length) });
}

export const isMidCapture = ({ saved }: PlayState): boolean => saved.partial.length > 1;

/** What is left of a move after the jumps already made. Undefined if the capture has gone another way. */
export function restOfMove(state: PlayState, { path }: Move): Square[] | undefined {
  const { partial } = state.saved;
  if (!isMidCapture(state)) return path;
  return partial.every((square, index) => square === path[index]) ? path.slice(partial.length - 1) : undefined;
}

/** A capture that has gone another way than the hint is taken back to its start, from where the hint can be played. */
export function afterHint(state: PlayState, hint: Move): PlayState {
  return withFields(state, { usedHint: true, partial: restOfMove(state, hint) ? state.saved.partial : [] });
}

/** A resignation, an agreed draw and a loss on time are final; an end on the board can be taken back. */
export function canUndo(state: PlayState): boolean {
  const { saved, game } = state;
  const decided = saved.result && !game.outcome;
  return saved.source === 'local' && !decided && (isMidCapture(state) || game.moves.some((move) => isPerson(state, move.color)));
}

/** Back to the start of a capture under way, or else to before the last move that a person made. */
export function afterUndo(state: PlayState): PlayState {
  const { saved, game } = state;
  if (isMidCapture(state)) return withFields(state, { partial: [] });
  const ply = game.moves.findLastIndex((move) => isPerson(state, move.color));
  const undone = [...saved.moves.slice(ply), ...saved.undone];
  return withGame(state, game.upTo(ply), { undone, usedUndo: true, clock: saved.clock && undoClock(saved.clock) });
}

export function canRedo({ saved }: PlayState): boolean {
  return isResumable(saved) && saved.undone.length > 0;
}

/** Forward to a person's next turn. */
export function afterRedo(state: PlayState): PlayState {
  let { game } = state;
  const { clock, moves } = state.saved;
  const undone = [...state.saved.undone];
  for (let move = undone.shift(); move; move = isPerson(state, game.turn) ? undefined : undone.shift()) {
    game = game.play(move);
  }
  return withGame(state, game, { undone, clock: clock && redoClock(clock, moves.length) });
}

export function afterDecision(state: PlayState, result: GameResult): PlayState {
  return withFields(state, { result, partial: [], undone: [] });
}
