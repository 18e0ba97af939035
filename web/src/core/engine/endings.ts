// Exact answers for 3 pieces or fewer, from the tables and the game's draw rules. They are too quick to be worth aborting.
import type { Judgement } from '../../generated/wasm/engine';
import type { Game } from '../rules';
import { enqueue } from './queue';

export type { Judgement } from '../../generated/wasm/engine';

export const MOST_TABLE_PIECES = 3;

/** What the game's last move was worth, and the answer to it. */
export const judgeEnding = (game: Game): Promise<Judgement> => enqueue(game, { kind: 'judgeEnding' });

/** The quickest win, the longest resistance, or the draw that is hardest to hold. None if the game is over. */
export const bestEndingMove = (game: Game): Promise<string | undefined> => enqueue(game, { kind: 'bestEndingMove' });
