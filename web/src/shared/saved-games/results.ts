import * as v from 'valibot';
import { VARIANTS } from '../../core/rules';
import { readBatches, withDatabase } from '../../core/storage/database';
import { ColorSchema, NonNegative, Timestamp } from '../../core/storage/schemas';
import { LEVELS } from './saved-game';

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
  /** Played with undo or hints, or from a set-up position: counted apart. */
  assisted: v.boolean(),
});
export type ResultRecord = v.InferOutput<typeof ResultRecordSchema>;

export const isResultRecord = (value: unknown): value is ResultRecord => v.is(ResultRecordSchema, value);

/** A game counts once, with the first result it reached: a record whose id is known is skipped. */
export function addResults(results: readonly ResultRecord[]): Promise<void> {
  return withDatabase(async (db) => {
    const { store, done } = db.transaction('results', 'readwrite');
    const additions = results.map(async (result) => {
      if (!isResultRecord(await store.get(result.id))) await store.put(result);
    });
    await Promise.all([...additions, done]);
  });
}

/** Oldest first. */
export async function listResults(): Promise<ResultRecord[]> {
  const results: ResultRecord[] = [];
  for await (const batch of readBatches('results')) results.push(...batch.filter(isResultRecord));
  return results.sort((a, b) => a.endedAt - b.endedAt);
}

export async function clearResults(): Promise<void> {
  await withDatabase((db) => db.clear('results'));
}
