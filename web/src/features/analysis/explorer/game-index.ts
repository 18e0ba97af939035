// The positions of the saved games, in memory. A lookup scans every game's keys, so a change costs only that game.
import { RulesError, type Color, type Variant } from '../../../core/rules';
import { sideAgainstComputer } from '../../../shared/game-view/names';
import { savedGames } from '../../../shared/saved-games/entry';
import type { ReadEntry } from '../../../shared/saved-games/read-entry';
import { summarise, type GameSummary, type SavedGame } from '../../../shared/saved-games/saved-game';
import { moveCounts, type MoveCounts, type Result } from './answer';
import { positionKey, positionKeys } from './position-keys';

interface IndexedGame {
  summary: GameSummary;
  /** The player's own colour, where the game knows it. */
  side: Color | undefined;
  keys: Float64Array;
  /** With spaces between, which takes far less memory than a list. */
  moves: string;
}

/** A game, and how many plies lead to the position in it. */
export interface Match {
  summary: GameSummary;
  ply: number;
}

export const resultOf = ({ result }: GameSummary): Result | undefined => result && (result.winner ?? 'draw');

/** None if the moves do not lead to the position that the rules stored with them. */
function indexed(game: SavedGame, side: Color | undefined): IndexedGame | undefined {
  try {
    const keys = positionKeys(game.startFen, game.moves);
    if (keys[game.moves.length] !== positionKey(game.fen)) return undefined;
    return { summary: summarise(game), side: sideAgainstComputer(game) ?? side, keys, moves: game.moves.join(' ') };
  } catch (error) {
    if (error instanceof RulesError) return undefined;
    throw error;
  }
}

export class GameIndex {
  /** The versions of each record. There are several where a game was continued in several places. */
  private readonly records = new Map<string, IndexedGame[]>();
  private readonly damagedIds = new Set<string>();

  get damaged(): number {
    return this.damagedIds.size;
  }

  /** Takes the record as it now stands, which for a deleted game removes it. */
  put(entry: ReadEntry): void {
    const { id, result } = entry.record;
    const versions = savedGames(entry).map((game) => indexed(game, result?.color));
    const whole = versions.filter((game) => game !== undefined);
    if (whole.length > 0) this.records.set(id, whole);
    else this.records.delete(id);
    if (entry.damaged !== undefined || whole.length < versions.length) this.damagedIds.add(id);
    else this.damagedIds.delete(id);
  }

  /** A game counts once, with the move that it first played in the position. One that ended there counts for no move. */
  find(variant: Variant, fen: string, side?: Color): { moves: MoveCounts[]; matches: Match[] } {
    const key = positionKey(fen);
    // By the position that follows, since one capture can have several routes.
    const moves = new Map<number, MoveCounts>();
    const matches: Match[] = [];
    for (const versions of this.records.values()) {
      for (const game of versions) {
        const { summary, keys } = game;
        const ply = summary.variant === variant && summary.plies > 0 && (!side || game.side === side) ? keys.indexOf(key) : -1;
        if (ply < 0) continue;
        matches.push({ summary, ply });
        const next = keys[ply + 1];
        if (next !== undefined) {
          if (!moves.has(next)) moves.set(next, moveCounts(game.moves.split(' ', ply + 1)[ply]!, 0, 0, 0));
          const [counts, result] = [moves.get(next)!, resultOf(summary)];
          counts.games++;
          if (result) counts[result]++;
        }
        break;
      }
    }
    return { moves: [...moves.values()].sort((a, b) => b.games - a.games || (a.move < b.move ? -1 : 1)), matches };
  }
}
