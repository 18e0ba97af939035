// The app's referee for tests, which have no workers.
import type { Game } from '../../core/rules';
import { GameHistory } from '../../generated/wasm/engine';
import type { Referee } from './referee';

function ask<T>({ variant, startFen, moves }: Game, question: (history: GameHistory) => T): T {
  const history = new GameHistory(variant, startFen, moves.map(({ notation }) => notation));
  try {
    return question(history);
  } finally {
    history.free();
  }
}

export const tables: Referee = {
  judge: async (game) => ask(game, (history) => history.judgeEnding()),
  bestMove: async (game) => ask(game, (history) => history.bestEndingMove()),
};
