import * as wasm from '../../generated/wasm/rules';
import type { Attempt, Move, Square, Turn, Variant } from '../../generated/wasm/rules';
import { checked } from './error';

/** Reads a move written with every landing square. Throws a `RulesError` that says why it is not legal. */
export const readMove = (variant: Variant, fen: string, notation: string): Move => checked(() => wasm.readMove(variant, fen, notation));

/** The notation of every legal move, draw rules aside. */
export const legalMoves = (variant: Variant, fen: string): string[] => checked(() => wasm.legalMoves(variant, fen));

export const readTurn = (variant: Variant, fen: string): Turn => checked(() => wasm.readTurn(variant, fen));

/** Takes a piece along `path`: its square, then its landings. */
export const follow = (variant: Variant, fen: string, path: readonly Square[]): Attempt => checked(() => wasm.follow(variant, fen, [...path]));

/** Goes on from `path`, which may be empty, to `target`: the next landing, or the end of the one move that fits. */
export const aim = (variant: Variant, fen: string, path: readonly Square[], target: Square): Attempt =>
  checked(() => wasm.aim(variant, fen, [...path], target));
