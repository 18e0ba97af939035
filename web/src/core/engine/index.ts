// The engine, which runs in a worker so that the page never waits for it.
import type { Analysis, Fault, Review } from '../../generated/wasm/engine';
import type { Color, Game } from '../rules';
import type { Limits } from './protocol';
import { enqueue, type Watch } from './queue';

export type { Analysis, Continuation, Fault, Line, Review, Score, Severity } from '../../generated/wasm/engine';

const FULL_STRENGTH_MS = 2000;
const HINT_MS = 800;

function firstMove({ lines }: Analysis): string {
  const move = lines[0]?.moves[0];
  if (!move) throw new Error('The position has no move.');
  return move;
}

/** Fetches the engine and its network ahead of need. A failure shows when the engine is first used. */
export function prepareEngine(game: Game): void {
  enqueue(game, { kind: 'prepare' }).catch(() => undefined);
}

/** Searches the game's last position at full strength. With no limit it runs until it is aborted or has a proof. */
export function analyse(game: Game, { signal, onProgress, ...search }: Limits & Watch & { lines?: number }): Promise<Analysis> {
  return enqueue(game, { kind: 'search', ...search }, { signal, onProgress });
}

/**
 * The computer's move, within `budgetMs` if it is on a clock. Nothing else cuts a rating's search short, so that it
 * plays alike on a slow device.
 */
export async function chooseMove(game: Game, strength: number | 'full', budgetMs: number | undefined, signal: AbortSignal): Promise<string> {
  const limits = strength === 'full' ? { timeMs: Math.min(FULL_STRENGTH_MS, budgetMs ?? Infinity) } : { rating: strength, timeMs: budgetMs };
  return firstMove(await enqueue(game, { kind: 'play', ...limits }, { signal }));
}

export async function suggestMove(game: Game, signal: AbortSignal): Promise<string> {
  return firstMove(await analyse(game, { timeMs: HINT_MS, signal }));
}

/** Whether the computer, playing `side`, takes a draw offered now. */
export function acceptsDraw(game: Game, side: Color, signal: AbortSignal): Promise<boolean> {
  return enqueue(game, { kind: 'draw', side }, { signal });
}

export function reviewGame(game: Game, watch: Watch): Promise<Review> {
  return enqueue(game, { kind: 'review' }, watch);
}

/** What a review would find wrong with the game's last move, if anything. */
export function reviewLastMove(game: Game, signal: AbortSignal): Promise<Fault | undefined> {
  return enqueue(game, { kind: 'lastMove' }, { signal });
}
