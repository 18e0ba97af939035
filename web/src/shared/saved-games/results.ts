import { VARIANTS, type Color, type Variant } from '../../core/rules';
import { count, flag, moment, oneOf, optional, shape, text } from '../../core/storage/checks';
import { database, readBatches } from '../../core/storage/database';
import { isColor, LEVELS, type Level } from './saved-game';

/** One finished game as the statistics see it. It outlives the saved game. */
export interface ResultRecord {
  format: 1;
  /** The game's id. */
  id: string;
  endedAt: number;
  variant: Variant;
  opponent: 'computer' | 'online' | 'nearby';
  level?: Level;
  /** The colour that this device's player had. */
  color: Color;
  outcome: 'win' | 'draw' | 'loss';
  plies: number;
  /** The most pieces that the player took in one move. */
  longestCapture: number;
  /** Played with undo or hints, or from a set-up position: counted apart. */
  assisted: boolean;
}

export const isResultRecord = shape<ResultRecord>({
  format: oneOf([1]),
  id: text,
  endedAt: moment,
  variant: oneOf(VARIANTS),
  opponent: oneOf(['computer', 'online', 'nearby']),
  level: optional(oneOf(LEVELS)),
  color: isColor,
  outcome: oneOf(['win', 'draw', 'loss']),
  plies: count,
  longestCapture: count,
  assisted: flag,
});

/** A game counts once, with the first result it reached: a record whose id is known is skipped. */
export async function addResults(results: readonly ResultRecord[]): Promise<void> {
  const { store, done } = (await database()).transaction('results', 'readwrite');
  const additions = results.map(async (result) => {
    if (!isResultRecord(await store.get(result.id))) await store.put(result);
  });
  await Promise.all([...additions, done]);
}

/** Oldest first. */
export async function listResults(): Promise<ResultRecord[]> {
  const results: ResultRecord[] = [];
  for await (const batch of readBatches('results')) results.push(...batch.filter(isResultRecord));
  return results.toSorted((a, b) => a.endedAt - b.endedAt);
}

export async function clearResults(): Promise<void> {
  await (await database()).clear('results');
}
