// The engine, which runs in workers so that the page never waits for it.
import type { Analysis, Fault, Review } from '../../generated/wasm/engine';
import { legalMoves, type Color, type Game } from '../rules';
import { poolSize } from './pool-size';
import type { Limits } from './protocol';
import { enqueue, enqueueOnPool, type Watch } from './queue';
import { reviewInSections } from './sections';
import { searchInShares } from './shares';

export type { Analysis, Continuation, Fault, Line, Review, Score, Severity } from '../../generated/wasm/engine';

const FULL_STRENGTH_MS = 2000;
const HINT_MS = 800;
/** Each worker has lines of its own to find, however few its moves, so more would gain little. */
const MOST_ANALYSIS_WORKERS = 3;

function firstMove({ lines }: Analysis): string {
  const move = lines[0]?.moves[0];
  if (!move) throw new Error('The position has no move.');
  return move;
}

/** Fetches the engine and its network ahead of need. A failure shows when the engine is first used. */
export function prepareEngine(game: Game): void {
  enqueue(game, { kind: 'prepare' }).catch(() => undefined);
}

/** Searches the game's last position at full strength, among `moves` if given. With no limit it runs until it is aborted or has a proof. */
export function analyse(game: Game, { signal, onProgress, ...search }: Limits & Watch & { lines?: number; moves?: string[] }): Promise<Analysis> {
  return enqueue(game, { kind: 'search', ...search }, { signal, onProgress });
}

/** Takes an analysis of the same position further, on several workers if the device has them, and reports each new depth. */
export async function deepen(game: Game, first: Analysis, timeMs: number, signal: AbortSignal, onProgress: (deeper: Analysis) => void): Promise<void> {
  const moves = legalMoves(game.variant, game.fen);
  const size = Math.min(poolSize(), MOST_ANALYSIS_WORKERS, moves.length);
  let { depth } = first;
  const report = (next: Analysis): void => {
    if (next.depth <= depth) return;
    depth = next.depth;
    onProgress(next);
  };
  const alone = (): Promise<unknown> => analyse(game, { lines: first.lines.length, timeMs, signal, onProgress: report });
  // If a worker fails, one starts again with every move. After an abort, that rejects at once.
  await (size > 1 ? enqueueOnPool(game, size, signal, (workers) => searchInShares(workers, moves, first, timeMs, report)).catch(alone) : alone());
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

/** The review is the same on any number of workers. `onDone` is told the share that is done. */
export function reviewGame(game: Game, signal: AbortSignal, onDone: (share: number) => void): Promise<Review> {
  return enqueueOnPool(game, poolSize(), signal, (workers) => reviewInSections(workers, (plies) => onDone(plies / game.moves.length)));
}

/** What a review would find wrong with the game's last move, if anything. */
export function reviewLastMove(game: Game, signal: AbortSignal): Promise<Fault | undefined> {
  return enqueue(game, { kind: 'lastMove' }, { signal });
}
