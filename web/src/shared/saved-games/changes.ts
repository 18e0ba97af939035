// What a device can do to a game. Each change is a small record that is merged in, so it can also be merged elsewhere.
import * as v from 'valibot';
import { isSame, join, rewrite } from '../../core/storage/join';
import { NonNegative } from '../../core/storage/schemas';
import { arrange, savedGames, toEntry, versionShown, type Entry } from './entry';
import { merge } from './merge';
import { ResultRecordSchema, type ResultRecord } from './result-record';
import { SavedGameSchema, type SavedGame } from './saved-game';
import { covers, shownVersions, storedGame, versionKey, type Mark, type StoredGame, type Version } from './stored-game';

export function changed({ record, views }: Entry, fields: Partial<StoredGame>, elsewhere?: readonly SavedGame[]): Entry {
  return arrange({ record: merge(record, storedGame(record.id, fields)), views }, elsewhere);
}

/** Adds what another entry knows of the game. */
export const merged = (entry: Entry, other: Entry): Entry => changed(entry, other.record, savedGames(other));

/** A game counts once, so it takes no second result, whatever the clock says. */
export function withResult(entry: Entry, result: ResultRecord | undefined): Entry {
  return result && !entry.record.result ? changed(entry, { result: { ...result, id: entry.record.id } }) : entry;
}

/** Supersedes a version and those that are hidden behind it, which would otherwise show. */
function superseding(record: StoredGame, version: Version | undefined): StoredGame['superseded'] {
  const shown = shownVersions(record);
  const gone = record.versions.filter((other) => other === version || (version && covers(version, other) && !shown.includes(other)));
  return gone.map(({ writer, revision }) => ({ [writer]: revision })).reduce(join, {});
}

export const SaveSchema = v.object({
  game: SavedGameSchema,
  /** The `writer` and `revision` of the version that play began from. A new game has no such writer. */
  baseWriter: v.string(),
  baseRevision: NonNegative,
  /** The statistics' record, if this save ends the game. */
  result: v.optional(ResultRecordSchema),
});
export type Save = v.InferOutput<typeof SaveSchema>;

export function withSave(entry: Entry, { game, baseWriter, baseRevision, result }: Save): Entry {
  const { record } = entry;
  const replacesBase = baseWriter !== '' && baseWriter !== game.writer;
  const before = record.versions.find(({ writer, revision }) =>
    writer === game.writer ? revision < game.revision : writer === baseWriter && revision === baseRevision,
  );
  // The stored name and review may be newer than the tab's.
  const review = before && isSame(before.moves, game.moves) ? before.review?.value : undefined;
  const saved = toEntry({ ...game, review });
  const superseded = [superseding(record, before), replacesBase ? { [baseWriter]: baseRevision } : {}].reduce(join, saved.record.superseded);
  const { orientation, faceToFace, partial } = game;
  const after = changed(entry, { ...saved.record, superseded });
  const views = after.views.map((view) => (view.shows === versionKey(game) ? { ...view, orientation, faceToFace, partial } : view));
  return withResult({ ...after, views }, result);
}

export const withName = (entry: Entry, name: string, now: number): Entry => changed(entry, { name: rewrite(entry.record.name, name, now) });

export function withReview(entry: Entry, gameId: string, review: unknown, now: number): Entry {
  const version = versionShown(entry, gameId);
  return version ? changed(entry, { versions: [{ ...version, review: rewrite(version.review, review, now) }] }) : entry;
}

export const withMark = (entry: Entry, mark: Mark, at: number): Entry => changed(entry, { marks: { [mark]: at } });

export const withCounted = (entry: Entry, counted: boolean, now: number): Entry => changed(entry, { counted: rewrite(entry.record.counted, counted, now) });

/** Deletes only what this device has seen: moves that were made elsewhere meanwhile stay. */
export function withoutGame(entry: Entry, gameId: string, now: number): Entry {
  return changed(entry, { superseded: superseding(entry.record, versionShown(entry, gameId)), deletedAt: now });
}
