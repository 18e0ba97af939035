// The code in a game's link.
import { Game, RulesError } from '../../core/rules';
import { seal, unseal, type LinkProblem } from './envelope';
import { MOST_PLIES, readContents, writeContents, type Contents } from './format-1';
import type { SharedGame } from './shared-game';

const VERSION = 1;

/** Undefined for a game that is too long for a link. */
export const writeCode = (shared: SharedGame): string | undefined => (shared.game.moves.length > MOST_PLIES ? undefined : seal(VERSION, writeContents(shared)));

function replay({ variant, fen, moves, ...rest }: Contents): SharedGame | LinkProblem {
  try {
    return { game: Game.from(variant, fen, moves), ...rest };
  } catch (error) {
    if (error instanceof RulesError) return { problem: 'illegal', cause: error.message };
    throw error;
  }
}

export function readCode(text: string): SharedGame | LinkProblem {
  const opened = unseal(VERSION, text);
  if ('problem' in opened) return opened;
  let contents: Contents;
  try {
    contents = readContents(opened.contents);
  } catch {
    return { problem: 'damaged' };
  }
  return replay(contents);
}
