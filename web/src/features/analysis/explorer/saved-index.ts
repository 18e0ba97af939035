// Keeps the index in step with the database. It is built at its first use, and then reads only the games that change.
import { signal } from '@preact/signals';
import { readEntries, watchGames } from '../../../shared/saved-games/game-store';
import { flushJournal } from '../../../shared/saved-games/journal';
import { readAllEntries } from '../../../shared/saved-games/read-all';
import { GameIndex } from './game-index';

/** Games read in one task of the page, which draws and takes taps between tasks. */
const BATCH = 100;

/** How many records the present reading of the whole database has passed. */
export const gamesRead = signal(0);

let index = new GameIndex();
let outdated: Set<string> | 'all' = 'all';
let updating: Promise<unknown> = Promise.resolve();

watchGames((ids) => {
  if (!ids) outdated = 'all';
  else if (outdated !== 'all') for (const id of ids) outdated.add(id);
});
// A page that comes back from the browser's history has missed the changes.
addEventListener('pageshow', (event) => event.persisted && (outdated = 'all'));

async function readAll(): Promise<void> {
  index = new GameIndex();
  for await (const entries of readAllEntries(BATCH)) {
    for (const entry of entries) index.put(entry);
    gamesRead.value += entries.length;
  }
}

async function readChanged(ids: string[]): Promise<void> {
  for (let first = 0; first < ids.length; first += BATCH) {
    for (const entry of await readEntries(ids.slice(first, first + BATCH))) index.put(entry);
  }
}

async function update(): Promise<GameIndex> {
  await flushJournal();
  const wanted = outdated;
  // What changes from here on is read by the next update.
  outdated = new Set();
  try {
    await (wanted === 'all' ? readAll() : readChanged([...wanted]));
    return index;
  } catch (error) {
    outdated = 'all';
    throw error;
  } finally {
    gamesRead.value = 0;
  }
}

/** The index, with every change that was announced before this call. Rejects if storage is blocked. */
export function currentIndex(): Promise<GameIndex> {
  const current = updating.then(update);
  updating = current.catch(() => undefined);
  return current;
}
