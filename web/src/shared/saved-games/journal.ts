import * as v from 'valibot';
import { localKeys, readChecked, readLocal, writeLocal } from '../../core/storage/local';
import { NonNegative } from '../../core/storage/schemas';
import { changeGames } from './game-store';
import { addResults, ResultRecordSchema } from './results';
import { continues, isSavedGame, SavedGameSchema, type SavedGame } from './saved-game';

/**
 * A tab that closes abandons its IndexedDB transactions, so each save of a game in play is first
 * put in `localStorage`, which is written at once, and is taken out when the database has it.
 */
const SaveSchema = v.object({
  game: SavedGameSchema,
  /** The `writer` and `revision` of the record that play began from. */
  baseWriter: v.string(),
  baseRevision: NonNegative,
  /** The statistics' record, if this save ends the game. */
  result: v.optional(ResultRecordSchema),
});
export type Save = v.InferOutput<typeof SaveSchema>;

const PREFIX = 'dama.journal.';

/** Holds the saves for this visit even when the browser stores nothing at all. */
const unsaved = new Map<string, Save>();

function waitingSave(key: string): Save | undefined {
  const save = unsaved.get(key) ?? readLocal(key);
  return v.is(SaveSchema, save) ? save : undefined;
}

function withStoredNotes(game: SavedGame, stored: SavedGame): SavedGame {
  const sameMoves = game.moves.length === stored.moves.length && continues(game, stored);
  return { ...game, name: stored.name, review: sameMoves ? stored.review : undefined };
}

/** Stores the save, and returns its id: that of a copy if another tab has played on meanwhile. */
function commit({ game, baseWriter, baseRevision }: Save): Promise<string> {
  return changeGames(async (store) => {
    for (let id = game.id; ; id += `-${game.writer}`) {
      const stored = await store.get(id);
      if (stored === undefined) {
        store.put({ ...game, id });
        return id;
      }
      if (!isSavedGame(stored)) continue;
      const untouched = stored.writer === baseWriter && stored.revision === baseRevision;
      if (!untouched && stored.writer !== game.writer) continue;
      if (stored.revision < game.revision) store.put({ ...withStoredNotes(game, stored), id });
      return id;
    }
  });
}

async function flushSave(save: Save): Promise<string> {
  // Play may have begun from a save that was itself still waiting.
  const base = waitingSave(PREFIX + save.baseWriter);
  if (base && base.game.revision < save.game.revision) await flushSave(base);
  const id = await commit(save);
  if (save.result) await addResults([{ ...save.result, id }]);
  const key = PREFIX + save.game.writer;
  if (unsaved.get(key) === save) unsaved.delete(key);
  const journalled = readChecked(key, SaveSchema);
  if (journalled && journalled.game.revision <= save.game.revision) writeLocal(key, undefined);
  return id;
}

export function saveThroughJournal(save: Save): Promise<string> {
  const key = PREFIX + save.game.writer;
  unsaved.set(key, save);
  writeLocal(key, save);
  return flushSave(save);
}

/** Moves waiting saves into the database. Returns the games that it would not take, newest first. */
export async function flushJournal(): Promise<SavedGame[]> {
  const keys = new Set([...localKeys(PREFIX), ...unsaved.keys()]);
  const saves = [...keys].flatMap((key) => waitingSave(key) ?? []);
  const uncommitted: SavedGame[] = [];
  for (const save of saves.sort((a, b) => a.game.revision - b.game.revision)) {
    await flushSave(save).catch(() => uncommitted.push(save.game));
  }
  return uncommitted.sort((a, b) => b.updatedAt - a.updatedAt || b.revision - a.revision);
}

/** Drops the waiting saves of a game that is being deleted. */
export function forgetSaves(id: string): void {
  for (const key of [...localKeys(PREFIX), ...unsaved.keys()]) {
    if (waitingSave(key)?.game.id !== id) continue;
    unsaved.delete(key);
    writeLocal(key, undefined);
  }
}
