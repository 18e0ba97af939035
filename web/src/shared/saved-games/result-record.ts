import { opposite, startFen, type Color, type Game } from '../../core/rules';
import type { ResultRecord } from './results';
import { outcomeFor, type SavedGame } from './saved-game';

/** What the statistics keep of a game that this device's player had `color` in. None if it is unfinished. */
export function resultRecord(saved: SavedGame, game: Game, color: Color): ResultRecord | undefined {
  if (!saved.result || saved.source === 'imported') return undefined;
  const captures = game.moves.filter((move) => move.color === color).map((move) => move.captured.length);
  return {
    format: 1,
    id: saved.id,
    endedAt: saved.updatedAt,
    variant: saved.variant,
    opponent: saved.source === 'local' ? 'computer' : saved.source,
    level: saved[opposite(color)].level,
    color,
    outcome: outcomeFor(saved.result, color),
    plies: game.moves.length,
    longestCapture: Math.max(0, ...captures),
    assisted: saved.usedUndo || saved.usedHint || game.startFen !== startFen(saved.variant),
  };
}
