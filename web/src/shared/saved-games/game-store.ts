import { signal } from '@preact/signals';
import { withDatabase, type Database } from '../../core/storage/database';
import { summarise, type SavedGame } from './saved-game';

const channel = new BroadcastChannel('dama.games');

/** Goes up whenever a game is stored or deleted, in this tab or another. */
export const gamesChanged = signal(0);
channel.addEventListener('message', () => gamesChanged.value++);

export interface GameStore {
  get: (id: string) => Promise<unknown>;
  put: (game: SavedGame) => void;
  delete: (id: string) => void;
}

type Change<T> = (store: GameStore) => T | Promise<T>;

async function transact<T>(db: Database, change: Change<T>): Promise<T> {
  const transaction = db.transaction(['games', 'summaries'], 'readwrite');
  const games = transaction.objectStore('games');
  const summaries = transaction.objectStore('summaries');
  // A request that fails aborts the transaction, and the error surfaces through `done`.
  const send = (...requests: Promise<unknown>[]): void => void Promise.allSettled(requests);
  send(transaction.done);
  const value = await change({
    get: (id) => games.get(id),
    put: (game) => send(games.put(game), summaries.put(summarise(game))),
    delete: (id) => send(games.delete(id), summaries.delete(id)),
  });
  await transaction.done;
  return value;
}

/** Runs `change` as one transaction, which keeps each game and its summary in step. It runs again if the connection drops. */
export async function changeGames<T>(change: Change<T>): Promise<T> {
  const value = await withDatabase((db) => transact(db, change));
  channel.postMessage(null);
  gamesChanged.value++;
  return value;
}
