import { readBatches, withDatabase } from '../../core/storage/database';
import { changed, withMark, withName, withoutGame, withReview } from './changes';
import { recordId, savedGames, type Entry } from './entry';
import { changeGame, eraseGame, readEntries } from './game-store';
import { flushJournal, forgetSaves } from './journal';
import { isResumable, isSummary, listedAt, summarise, type GameSummary, type SavedGame } from './saved-game';
import type { Mark } from './stored-game';

export { gamesChanged } from './game-store';

const uncommittedGames = async (): Promise<SavedGame[]> => (await flushJournal()).map(({ game }) => game);

async function readGame(id: string): Promise<SavedGame | 'missing' | 'damaged'> {
  const [entry] = await readEntries([recordId(id)]);
  if (entry?.damaged !== undefined) return 'damaged';
  return savedGames(entry!).find((game) => game.id === id) ?? 'missing';
}

/** Rejects if storage is blocked. */
export async function loadGame(id: string): Promise<SavedGame | 'missing' | 'damaged'> {
  return (await uncommittedGames()).find((game) => game.id === id) ?? readGame(id);
}

/** Names a game or attaches its review, without disturbing a tab that is playing it. */
export async function annotateGame(id: string, notes: Pick<SavedGame, 'name'> | Required<Pick<SavedGame, 'review'>>): Promise<void> {
  const now = Date.now();
  await changeGame(recordId(id), (entry) => ('name' in notes ? withName(entry, notes.name, now) : withReview(entry, id, notes.review, now)));
}

/** Marks a game for good, even one that is not stored yet. */
export async function markGame(id: string, mark: Mark, at: number): Promise<void> {
  await changeGame(recordId(id), (entry) => withMark(entry, mark, at));
}

/** Returns the entry as it was, so that the deletion can be undone. */
export async function deleteGame(id: string): Promise<Entry> {
  await flushJournal();
  forgetSaves(id);
  const now = Date.now();
  try {
    return (await changeGame(recordId(id), (entry) => withoutGame(entry, id, now))).before;
  } catch (error) {
    // A deletion is noted in the record, and a full disk has room for the note only once the game is gone.
    const [before] = await readEntries([id]);
    if (before?.views.length !== 1) throw error;
    await eraseGame(id);
    await changeGame(id, (entry) => changed(entry, withoutGame(before, id, now).record)).catch(console.error);
    return before;
  }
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
  const uncommitted = await uncommittedGames();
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
  const dated = [...games.values()].map((game) => ({ game, at: listedAt(game) }));
  return { games: dated.sort((a, b) => b.at - a.at || b.game.updatedAt - a.game.updatedAt).map(({ game }) => game), damaged, complete };
}

async function summariseAgain(id: string): Promise<GameSummary | undefined> {
  const game = await readGame(id);
  return typeof game === 'string' ? undefined : summarise(game);
}

/** The local games that can be played on, the one played last first. */
export async function unfinishedGames(): Promise<GameSummary[]> {
  const uncommitted = await uncommittedGames();
  // With storage blocked, only what waits in the journal can be resumed.
  const stored: unknown[] = await withDatabase((db) => db.getAllFromIndex('summaries', 'resumableAt')).catch(() => []);
  const games = new Map([...stored.filter(isSummary), ...uncommitted.reverse().map(summarise)].map((game) => [game.id, game]));
  return [...games.values()].filter(isResumable).sort((a, b) => b.updatedAt - a.updatedAt);
}

export const latestUnfinishedGame = async (): Promise<GameSummary | undefined> => (await unfinishedGames())[0];
