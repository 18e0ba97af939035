// Entries in IndexedDB. A game's summaries and its result for the statistics are written with its record, and from it.
import { signal } from '@preact/signals';
import type { ChangeMark } from '../../core/storage/collection';
import { SYNC_STATE, withDatabase, type Database } from '../../core/storage/database';
import { isSame } from '../../core/storage/join';
import { savedGames, type Entry } from './entry';
import { readEntry, type ReadEntry, type Rows } from './read-entry';
import { summarise } from './saved-game';
import { countedResult } from './stored-game';

const channel = new BroadcastChannel('dama.games');

/** Goes up whenever a game is stored or deleted, in this tab or another. */
export const gamesChanged = signal(0);

/** Is told the ids of the records that changed, or null by a tab of an earlier release. */
type Watcher = (ids: readonly string[] | null) => void;
const watchers: Watcher[] = [];

/** Calls `watcher` just before each step of `gamesChanged`. */
export const watchGames = (watcher: Watcher): void => void watchers.push(watcher);

function notify(ids: readonly string[] | null): void {
  for (const watcher of watchers) watcher(ids);
  gamesChanged.value++;
}
channel.addEventListener('message', ({ data }) => notify(Array.isArray(data) ? data : null));

function announce(ids: readonly string[]): void {
  channel.postMessage(ids);
  notify(ids);
}

function begin<Mode extends 'readonly' | 'readwrite'>(db: Database, mode: Mode) {
  const transaction = db.transaction(['games', 'views', 'results', 'summaries', 'unsent', 'synced'], mode);
  // A request that fails aborts the transaction, and the error surfaces where `done` is awaited.
  void Promise.allSettled([transaction.done]);
  return transaction;
}
type Transaction<Mode extends 'readonly' | 'readwrite'> = ReturnType<typeof begin<Mode>>;

async function readRows(transaction: Transaction<'readonly' | 'readwrite'>, id: string): Promise<Rows> {
  const [game, views, result] = await Promise.all((['games', 'views', 'results'] as const).map((name) => transaction.objectStore(name).get(id)));
  return { game, views, result };
}

/** By the ids of records. One that is not stored gives an empty entry. */
export function readEntries(ids: readonly string[]): Promise<ReadEntry[]> {
  return withDatabase((db) => {
    const transaction = begin(db, 'readonly');
    return Promise.all(ids.map(async (id) => readEntry(id, await readRows(transaction, id))));
  });
}

/** The ids of all records. In format 1, a deleted game left only its result. */
export async function recordIds(): Promise<string[]> {
  return [...new Set((await withDatabase((db) => Promise.all([db.getAllKeys('games'), db.getAllKeys('results')]))).flat())];
}

export const changeMark = (id: string): ChangeMark => ({ id, stamp: Math.random() });

/** Returns whether there was anything to write. */
function write(transaction: Transaction<'readwrite'>, rows: Rows, before: ReadEntry, after: Entry, syncs: boolean): boolean {
  const { record, views } = after;
  const { id } = record;
  const isWhole = rows.game !== undefined && before.damaged === undefined;
  if (isSame([record, views], [isWhole ? rows.game : before.record, before.views])) return false;

  const store = transaction.objectStore.bind(transaction);
  const send = (...requests: Promise<unknown>[]): void => void Promise.allSettled(requests);
  if (syncs) send(store('unsent').put(changeMark(id)));
  const result = countedResult(record);
  if (result) send(store('results').put(result));
  else if (rows.result !== undefined) send(store('results').delete(id));
  // A damaged game stays until it is deleted, or a whole one takes its place.
  if (before.damaged !== undefined && views.length === 0 && record.deletedAt === undefined) return true;

  send(store('games').put(record), views.length > 0 ? store('views').put({ id, views }) : store('views').delete(id));
  if (!isWhole && record.deletedAt !== undefined) send(store('summaries').delete(id), store('summaries').delete(IDBKeyRange.bound(`${id}~`, `${id}~a`)));
  for (const old of before.views) if (!views.some((view) => view.id === old.id)) send(store('summaries').delete(old.id));
  for (const game of savedGames(after)) send(store('summaries').put(summarise(game)));
  return true;
}

/** The id of a record, and a pure function from changes.ts or the like. */
export type Change = readonly [id: string, change: (entry: Entry) => Entry];

export interface Changed {
  before: Entry;
  after: Entry;
}

async function transact(db: Database, changes: readonly Change[]): Promise<{ outcomes: Changed[]; wrote: boolean }> {
  const transaction = begin(db, 'readwrite');
  const read = async (id: string): Promise<[string, { rows: Rows; stored: ReadEntry; latest: Entry }]> => {
    const rows = await readRows(transaction, id);
    const stored = readEntry(id, rows);
    return [id, { rows, stored, latest: stored }];
  };
  const [states, ...found] = await Promise.all([transaction.objectStore('synced').count(SYNC_STATE), ...[...new Set(changes.map(([id]) => id))].map(read)]);
  const games = new Map(found);
  const outcomes = changes.map(([id, change]) => {
    const game = games.get(id)!;
    return { before: game.latest, after: (game.latest = change(game.latest)) };
  });
  try {
    const wrote = [...games.values()].filter(({ rows, stored, latest }) => write(transaction, rows, stored, latest, states > 0)).length > 0;
    await transaction.done;
    return { outcomes, wrote };
  } catch (error) {
    // A request that throws, unlike one that fails, would let the earlier ones commit.
    void Promise.allSettled([(async () => transaction.abort())()]);
    throw error;
  }
}

/** Makes the changes in order, in one transaction, which runs again if the connection drops. A game of format 1 is stored anew. */
export async function changeGames(changes: readonly Change[]): Promise<Changed[]> {
  const { outcomes, wrote } = await withDatabase((db) => transact(db, changes));
  if (wrote) announce(changes.map(([id]) => id));
  return outcomes;
}

/** Removes a game without a trace. A full disk takes no transaction that writes, but takes this one. */
export function eraseGame(id: string): Promise<void> {
  return withDatabase(async (db) => {
    const transaction = begin(db, 'readwrite');
    await Promise.all([...(['games', 'views', 'summaries'] as const).map((name) => transaction.objectStore(name).delete(id)), transaction.done]);
    announce([id]);
  });
}

export const changeGame = async (...change: Change): Promise<Changed> => (await changeGames([change]))[0]!;
