import * as v from 'valibot';
import { opposite, startFen, VARIANTS, type Color, type Game } from '../../core/rules';
import { ColorSchema, NonNegative, Timestamp } from '../../core/storage/schemas';
import { LEVELS, outcomeFor, type SavedGame } from './saved-game';

/** One finished game as the statistics see it. It outlives the saved game. */
export const ResultRecordSchema = v.object({
  format: v.literal(1),
  /** The game's id. */
  id: v.string(),
  endedAt: Timestamp,
  variant: v.picklist(VARIANTS),
  opponent: v.picklist(['computer', 'online', 'nearby']),
  level: v.optional(v.picklist(LEVELS)),
  /** The colour that this device's player had. */
  color: ColorSchema,
  outcome: v.picklist(['win', 'draw', 'loss']),
  plies: NonNegative,
  /** The most pieces that the player took in one move. */
  longestCapture: NonNegative,
  /** Played with undo, hints or analysis, or from a set-up position: counted apart. */
  assisted: v.boolean(),
});
export type ResultRecord = v.InferOutput<typeof ResultRecordSchema>;

export const isResultRecord = (value: unknown): value is ResultRecord => v.is(ResultRecordSchema, value);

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
