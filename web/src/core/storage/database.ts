import { openDB, type DBSchema, type IDBPDatabase } from 'idb';

/** Values are `unknown` because whatever is read may be damaged, and must be checked first. */
interface Schema extends DBSchema {
  games: { key: string; value: unknown };
  summaries: { key: string; value: unknown; indexes: { resumableAt: number } };
  results: { key: string; value: unknown };
}

export type Database = IDBPDatabase<Schema>;
export type StoreName = 'games' | 'summaries' | 'results';

const VERSION = 1;
/** Some browsers never answer when storage is blocked. */
const OPEN_TIMEOUT_MS = 15_000;
export const BATCH_SIZE = 1000;

let opening: Promise<Database> | undefined;

async function open(): Promise<Database> {
  const opened = openDB<Schema>('dama', VERSION, {
    upgrade(db, oldVersion) {
      if (oldVersion < 1) {
        db.createObjectStore('games', { keyPath: 'id' });
        db.createObjectStore('summaries', { keyPath: 'id' }).createIndex('resumableAt', 'resumableAt');
        db.createObjectStore('results', { keyPath: 'id' });
      }
    },
    // A newer release in another tab is waiting to upgrade.
    blocking() {
      opening = undefined;
      void opened.then((db) => db.close());
    },
    terminated: () => (opening = undefined),
  });
  return new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error('The browser did not open its storage.')), OPEN_TIMEOUT_MS);
    opened.then(resolve, reject);
  });
}

/** The open database. After a failure, the next call tries again. */
export function database(): Promise<Database> {
  opening ??= open().catch((error: unknown) => {
    opening = undefined;
    throw error;
  });
  return opening;
}

/** Reads a whole store a batch at a time, so that the page stays responsive. */
export async function* readBatches(store: StoreName): AsyncGenerator<{ id: string }[]> {
  const db = await database();
  let range: IDBKeyRange | undefined;
  for (;;) {
    // The key path guarantees an id, however damaged the rest is.
    const batch = (await db.getAll(store, range, BATCH_SIZE)) as { id: string }[];
    const last = batch.at(-1);
    if (!last) return;
    yield batch;
    range = IDBKeyRange.lowerBound(last.id, true);
  }
}

/** Sorts by time of creation. Works without `crypto.randomUUID`, which plain HTTP lacks. */
export function newId(): string {
  const random = Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) => (byte % 36).toString(36));
  return Date.now().toString(36) + random.join('');
}
