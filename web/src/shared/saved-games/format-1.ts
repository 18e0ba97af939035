// Reads a game of format 1, which was a `SavedGame` as it stood, with no time for its name or its marks.
import * as v from 'valibot';
import { NAMED_AT_FIRST, toEntry, type Entry } from './entry';
import { SavedGameSchema } from './saved-game';
import { FINAL_REVISION, HOST } from './stored-game';

const Format1Schema = v.object({ ...SavedGameSchema.entries, format: v.literal(1) });

/** When a game was renamed is not known, so the device's own name counts as later than a file's. */
export const NAMED_AT = { inFile: NAMED_AT_FIRST + 1, onDevice: NAMED_AT_FIRST + 2 };

export function withoutFormat<T extends object>(stored: T & { format?: unknown }): Omit<T, 'format'> {
  const { format: _, ...rest } = stored;
  return rest;
}

export function fromFormat1(stored: unknown, place: keyof typeof NAMED_AT): Entry | undefined {
  if (!v.is(Format1Schema, stored)) return undefined;
  const game = withoutFormat(stored);
  const isLive = game.source === 'online' || game.source === 'nearby';
  // A live game has had at least as many events as moves.
  const stamp = isLive ? { writer: HOST, revision: game.result ? FINAL_REVISION : game.moves.length } : {};
  const isRenamed = !game.pdn?.includes(`[Event "${game.name}"]`);
  return toEntry({ ...game, ...stamp }, isRenamed ? NAMED_AT[place] : NAMED_AT_FIRST);
}
