// Who judges a drill: its script while 4 pieces are on the board, and from then on the engine's tables.
import { bestEndingMove, judgeEnding, MOST_TABLE_PIECES, type Judgement } from '../../core/engine/endings';
import { readSetup, type Game } from '../../core/rules';
import { Script } from './script';
import type { Start } from './starts';

export interface Referee {
  /** Judges the player's move, which is the game's last. */
  judge: (game: Game) => Promise<Judgement>;
  bestMove: (game: Game) => Promise<string | undefined>;
}

export const isScripted = (fen: string): boolean => readSetup(fen).pieces.length > MOST_TABLE_PIECES;

export function refereeFor(start: Start, tables: Referee = { judge: judgeEnding, bestMove: bestEndingMove }): Referee {
  let loaded: Script | undefined;
  const script = async (): Promise<Script> => (loaded ??= await Script.load(start));
  return {
    judge: async (game) => (isScripted(game.lastMove!.before) ? (await script()).judge(game) : tables.judge(game)),
    bestMove: async (game) => (isScripted(game.fen) ? (await script()).bestMove(game) : tables.bestMove(game)),
  };
}
