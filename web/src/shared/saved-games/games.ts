import { readBatches, withDatabase } from '../../core/storage/database';
import { changeGames } from './game-store';
import { flushJournal, forgetSaves } from './journal';
import { isResumable, isSavedGame, isSummary, summarise, type GameSummary, type SavedGame } from './saved-game';

export { gamesChanged } from './game-store';

/** Rejects if storage is blocked. */
export async function loadGame(id: string): Promise<SavedGame | 'missing' | 'damaged'> {
  const uncommitted = (await flushJournal()).find((game) => game.id === id);
  if (uncommitted) return uncommitted;
  const stored = await withDatabase((db) => db.get('games', id));
  if (stored === undefined) return 'missing';
  return isSavedGame(stored) ? stored : 'damaged';
}

/** Stores games that are not in play here, such as a finished online game, replacing any with the same id. */
export function putGames(games: readonly SavedGame[]): Promise<void> {
  return changeGames((store) => games.forEach(store.put));
}

/** Names a game or attaches its review, without disturbing a tab that is playing it. */
export function annotateGame(id: string, notes: Partial<Pick<SavedGame, 'name' | 'review'>>): Promise<void> {
  return changeGames(async (store) => {
    const stored = await store.get(id);
    if (isSavedGame(stored)) store.put({ ...stored, ...notes });
  });
}

/** Returns the record, if it was whole, so that the deletion can be undone. */
export function deleteGame(id: string): Promise<SavedGame | undefined> {
  forgetSaves(id);
  return changeGames(async (store) => {
    const stored = await store.get(id);
    store.delete(id);
    return isSavedGame(stored) ? stored : undefined;
  });
}

export interface GameList {
  /** Newest first. */
  games: GameSummary[];
  damaged: number;
  /** False if storage is blocked: the list then has only the games that wait in the journal. */
  complete: boolean;
}

export async function listGames(): Promise<GameList> {
  const games = new Map<string, GameSummary>();
  const uncommitted = await flushJournal();
  let damaged = 0;
  let complete = true;
  try {
    for await (const batch of readBatches('summaries')) {
      for (const summary of batch) {
        const game = isSummary(summary) ? summary : await summariseAgain(summary.id);
        if (game) games.set(game.id, game);
        else damaged++;
      }
    }
  } catch {
    complete = false;
  }
  for (const game of uncommitted.reverse()) games.set(game.id, summarise(game));
  return { games: [...games.values()].sort((a, b) => b.updatedAt - a.updatedAt), damaged, complete };
}

async function summariseAgain(id: string): Promise<GameSummary | undefined> {
  const game = await withDatabase((db) => db.get('games', id));
  return isSavedGame(game) ? summarise(game) : undefined;
}

/** The unfinished game that was played last. */
export async function latestUnfinishedGame(): Promise<GameSummary | undefined> {
  const uncommitted = (await flushJournal())[0];
  if (uncommitted && isResumable(uncommitted)) return summarise(uncommitted);
  const latest = withDatabase(async (db) => {
    const index = db.transaction('summaries').store.index('resumableAt');
    for (let cursor = await index.openCursor(null, 'prev'); cursor; cursor = await cursor.continue()) {
      if (isSummary(cursor.value)) return cursor.value;
    }
    return undefined;
  });
  // With storage blocked there is nothing to resume.
  return latest.catch(() => undefined);
}
