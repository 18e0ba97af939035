// The 4-piece tables are too large for a browser, so each start of 4 pieces comes with every judgement that it can need.
import type { Judgement } from '../../core/engine/endings';
import { Game, readMove } from '../../core/rules';
import type { Course } from './course';
import { readRows } from './rows';
import type { Start } from './starts';
import { reflectSquares } from './symmetry';

const FILES: Record<Course, () => Promise<{ default: string }>> = {
  turkish: () => import('./data/turkish-scripts.tsv?raw'),
  dameo: () => import('./data/dameo-scripts.tsv?raw'),
};

const PROSPECTS: Record<string, Judgement['prospect']> = { w: 'win', d: 'draw', l: 'loss' };

/** A legal move at one of the player's turns. */
interface Entry extends Pick<Judgement, 'prospect' | 'plies' | 'line'> {
  move: string;
}

/** Such as `a1-a2 w6 b3-b2`. */
function readEntry(text: string): Entry {
  const [move = '', result = '', ...line] = text.split(' ');
  return { move, prospect: PROSPECTS[result[0]!]!, plies: result.length > 1 ? Number(result.slice(1)) : undefined, line };
}

/** Games are told apart by their positions, since one capture can have several routes. */
const keyOf = (game: Game): string => game.moves.map(({ after }) => after).join(' ');

export class Script {
  /** For each game in which the player is to move, every legal move, the best first. */
  private constructor(private readonly turns: ReadonlyMap<string, readonly Entry[]>) {}

  static async load({ variant, fen, listed, symmetry }: Start): Promise<Script> {
    const rows = readRows('scripts', (await FILES[variant]()).default).filter(([start]) => start === listed);
    const turns = rows.map((row): [string, Entry[]] => {
      const [, played = '', ...entries] = row.map((cell) => reflectSquares(cell, symmetry));
      return [keyOf(Game.from(variant, fen, played.split(' ').filter(Boolean))), entries.map(readEntry)];
    });
    return new Script(new Map(turns));
  }

  bestMove(game: Game): string {
    return this.entries(game)[0]!.move;
  }

  judge(game: Game): Judgement {
    const before = game.upTo(game.moves.length - 1);
    const entries = this.entries(before);
    const { prospect, plies, line } = entries.find(({ move }) => readMove(game.variant, before.fen, move).after === game.fen)!;
    return { prospect, plies, line, better: prospect === entries[0]!.prospect ? undefined : entries[0]!.move };
  }

  private entries(game: Game): readonly Entry[] {
    const entries = this.turns.get(keyOf(game));
    if (!entries) throw new Error(`The drill's script does not reach ${game.fen}.`);
    return entries;
  }
}
