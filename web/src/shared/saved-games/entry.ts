// A record together with this device's view of it, and the `SavedGame`s that the two make.
import * as v from 'valibot';
import { isSame } from '../../core/storage/join';
import { isComputer } from '../../core/strength';
import { SavedGameSchema, type SavedGame } from './saved-game';
import { shownVersions, storedGame, versionKey, type Mark, type StoredGame, type Version } from './stored-game';

const ViewSchema = v.object({
  /** The `versionKey` of what it shows. */
  shows: v.string(),
  /** Its `id` is the one in the list and in the address: the record's, or `ID~2` for a second version. */
  ...v.pick(SavedGameSchema, ['id', 'orientation', 'faceToFace', 'partial']).entries,
});
export type View = v.InferOutput<typeof ViewSchema>;

/** A damaged view costs only itself. */
export const readViews = (stored: unknown): View[] => (Array.isArray(stored) ? stored.filter((view): view is View => v.is(ViewSchema, view)) : []);

export interface Entry {
  record: StoredGame;
  views: View[];
}

export const emptyEntry = (id: string): Entry => ({ record: storedGame(id), views: [] });

export const recordId = (gameId: string): string => gameId.replace(/~\d+$/, '');

/**
 * Gives each version that is shown one view. A view stays with its version, or passes to the one that replaced it, so
 * that an address keeps to its line of play. Failing that, a version is seen as it was in `elsewhere`.
 */
export function arrange({ record, views }: Entry, elsewhere: readonly SavedGame[] = []): Entry {
  const shown = shownVersions(record);
  const keys = shown.map(versionKey);
  const arranged = views.filter(({ shows }) => keys.includes(shows));
  const vacant = views.filter((view) => !arranged.includes(view));
  for (const version of shown) {
    const shows = versionKey(version);
    if (arranged.some((view) => view.shows === shows)) continue;
    const seen = elsewhere.find(({ fen }) => fen === version.fen);
    const inherited = vacant.shift();
    const { orientation = isComputer(version.white) ? 'black' : (record.result?.color ?? 'white'), faceToFace = false } = inherited ?? seen ?? {};
    let id = inherited?.id ?? record.id;
    for (let number = 2; arranged.some((view) => view.id === id); number++) id = `${record.id}~${number}`;
    arranged.push({ ...inherited, id, shows, orientation, faceToFace, partial: seen?.partial ?? [] });
  }
  return { record, views: arranged.sort((a, b) => a.id.length - b.id.length || (a.id < b.id ? -1 : 1)) };
}

export function versionShown({ record, views }: Entry, gameId: string): Version | undefined {
  const shows = views.find(({ id }) => id === gameId)?.shows;
  return record.versions.find((version) => versionKey(version) === shows);
}

/** One for each view of an entry that is arranged. */
export function savedGames(entry: Entry): SavedGame[] {
  const { name, marks } = entry.record;
  return entry.views.map(({ id, orientation, faceToFace, partial }, index) => {
    const version = versionShown(entry, id)!;
    return {
      ...version,
      id,
      orientation,
      faceToFace,
      partial,
      name: name?.value ?? '',
      review: version.review?.value,
      usedUndo: marks.usedUndo !== undefined,
      usedHint: marks.usedHint !== undefined,
      allowedUndo: marks.allowedUndo !== undefined || undefined,
      version: entry.views.length > 1 ? { number: index + 1, of: entry.views.length } : undefined,
    };
  });
}

/** A name that a game came with loses to any that was given with a time. */
export const NAMED_AT_FIRST = 1;

/** The reverse of `savedGames`. Fields that this release does not know stay with the version. */
export function toEntry(game: SavedGame, namedAt = NAMED_AT_FIRST): Entry {
  const { id, name, usedUndo, usedHint, allowedUndo, version: _, orientation, faceToFace, partial, review, ...play } = game;
  const version: Version = { ...play, review: review === undefined ? undefined : { at: 0, value: review } };
  const marks: Partial<Record<Mark, number>> = Object.fromEntries(
    Object.entries({ usedUndo, usedHint, allowedUndo }).flatMap(([mark, used]) => (used ? [[mark, game.updatedAt]] : [])),
  );
  const record = storedGame(recordId(id), {
    versions: [version],
    superseded: game.revision >= 1 ? { [game.writer]: game.revision - 1 } : {},
    name: name ? { at: namedAt, value: name } : undefined,
    marks,
  });
  return { record, views: [{ id: record.id, shows: versionKey(version), orientation, faceToFace, partial }] };
}

/** Whether two states of a game differ only in what is not play: the view, the name, the review, and who saved when. */
export function isSamePlay(a: SavedGame, b: SavedGame): boolean {
  const play = (game: SavedGame): unknown => ({ ...game, id: 0, name: 0, review: 0, version: 0, orientation: 0, faceToFace: 0, partial: 0, writer: 0, revision: 0, updatedAt: 0 });
  return isSame(play(a), play(b));
}
