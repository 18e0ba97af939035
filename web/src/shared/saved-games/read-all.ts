// Reads every stored game. Apart from game-store.ts, which the first screen loads.
import { withDatabase, type Database } from '../../core/storage/database';
import { readEntry, type ReadEntry } from './read-entry';

/** The key path guarantees an id, however damaged the rest is. */
type Row = { id: string };

async function readEntriesAfter(db: Database, id: string | undefined, size: number): Promise<ReadEntry[]> {
  const transaction = db.transaction(['games', 'views', 'results']);
  // A request that fails is reported by its own promise.
  void Promise.allSettled([transaction.done]);
  const games = (await transaction.objectStore('games').getAll(id === undefined ? null : IDBKeyRange.lowerBound(id, true), size)) as Row[];
  if (games.length === 0) return [];
  const range = IDBKeyRange.bound(games[0]!.id, games.at(-1)!.id);
  const byId = async (name: 'views' | 'results'): Promise<Map<string, Row>> => new Map(((await transaction.objectStore(name).getAll(range)) as Row[]).map((row) => [row.id, row]));
  const [views, results] = await Promise.all([byId('views'), byId('results')]);
  return games.map((game) => readEntry(game.id, { game, views: views.get(game.id), result: results.get(game.id) }));
}

/** Every stored game, `size` at a time. A batch takes three requests, where `readEntries` takes three for each game. */
export async function* readAllEntries(size: number): AsyncGenerator<ReadEntry[]> {
  for (let last: string | undefined; ; ) {
    const entries: ReadEntry[] = await withDatabase((db) => readEntriesAfter(db, last, size));
    if (entries.length === 0) return;
    last = entries.at(-1)!.record.id;
    yield entries;
  }
}
