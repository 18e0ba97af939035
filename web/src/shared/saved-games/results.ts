import { BATCH_SIZE, readBatches } from '../../core/storage/database';
import { withCounted } from './changes';
import { changeGames } from './game-store';
import { isResultRecord, type ResultRecord } from './result-record';

export type { ResultRecord } from './result-record';

/** Oldest first. */
export async function listResults(): Promise<ResultRecord[]> {
  const results: ResultRecord[] = [];
  for await (const batch of readBatches('results')) results.push(...batch.filter(isResultRecord));
  return results.sort((a, b) => a.endedAt - b.endedAt);
}

/** Puts these games' results into the statistics, or takes them out. */
export async function setCounted(ids: readonly string[], counted: boolean): Promise<void> {
  const now = Date.now();
  for (let first = 0; first < ids.length; first += BATCH_SIZE) {
    await changeGames(ids.slice(first, first + BATCH_SIZE).map((id) => [id, (entry) => withCounted(entry, counted, now)]));
  }
}

/** Each game's record remembers the reset, so that fetching it again does not count it again. */
export async function clearResults(): Promise<void> {
  await setCounted((await listResults()).map(({ id }) => id), false);
}
