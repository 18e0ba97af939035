import type { Line } from '../../core/engine';
import { readMove, type Game } from '../../core/rules';
import type { Verdict } from './explorer/MoveTable';
import { shortScore } from './score-text';

/** What the engine's lines, best first, say of one of the game's legal moves. */
export function verdictOf({ variant, fen, turn }: Game, lines: readonly Line[], move: string): Verdict | undefined {
  const after = (notation: string): string => readMove(variant, fen, notation).after;
  // A source may have a capture by another route than the engine's.
  const line = lines.find(({ moves }) => moves[0] === move) ?? lines.find(({ moves }) => move.includes('x') && after(moves[0]!) === after(move));
  if (!line) return undefined;
  const text = shortScore(line.score, turn);
  return { text, isBest: text === shortScore(lines[0]!.score, turn) };
}
