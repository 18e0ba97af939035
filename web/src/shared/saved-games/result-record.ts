import * as v from 'valibot';
import { opposite, startFen, VARIANTS, type Color, type Game } from '../../core/rules';
import { ColorSchema, NonNegative, Timestamp } from '../../core/storage/schemas';
import { ComputerSchema, strengthOf } from '../../core/strength';
import { outcomeFor, type SavedGame } from './saved-game';

/** One finished game as the statistics see it. It outlives the saved game. */
export const ResultRecordSchema = v.object({
  /** Format 1 has the computer's `level`, and format 2 its `strength`. */
  format: v.picklist([1, 2]),
  /** The game's id. */
  id: v.string(),
  endedAt: Timestamp,
  variant: v.picklist(VARIANTS),
  opponent: v.picklist(['computer', 'online', 'nearby']),
  ...ComputerSchema.entries,
  /** The colour that this device's player had. */
  color: ColorSchema,
  outcome: v.picklist(['win', 'draw', 'loss']),
  plies: NonNegative,
  /** The most pieces that the player took in one move. */
  longestCapture: NonNegative,
  /** Played with undo, hints or analysis, at odds or from a set-up position: counted apart. */
  assisted: v.boolean(),
});
export type ResultRecord = v.InferOutput<typeof ResultRecordSchema>;

export const isResultRecord = (value: unknown): value is ResultRecord => v.is(ResultRecordSchema, value);

/** What the statistics keep of a game that this device's player had `color` in. None if it is unfinished. */
export function resultRecord(saved: SavedGame, game: Game, color: Color): ResultRecord | undefined {
  if (!saved.result || saved.source === 'imported') return undefined;
  const captures = game.moves.filter((move) => move.color === color).map((move) => move.captured.length);
  const opponent = saved[opposite(color)];
  return {
    format: 2,
    id: saved.id,
    endedAt: saved.updatedAt,
    variant: saved.variant,
    opponent: saved.source === 'local' ? 'computer' : saved.source,
    strength: strengthOf(opponent, saved.variant),
    matched: opponent.matched,
    color,
    outcome: outcomeFor(saved.result, color),
    plies: game.moves.length,
    longestCapture: Math.max(0, ...captures),
    assisted: saved.usedUndo || saved.usedHint || game.startFen !== startFen(saved.variant),
  };
}
