// Restoring is the merge, and then a change of the player's own: they have asked to have these games.
import { field } from '../../core/storage/join';
import { changed, withCounted } from '../saved-games/changes';
import { isSamePlay, savedGames, versionShown, type Entry } from '../saved-games/entry';
import { merge } from '../saved-games/merge';
import { countedResult, covers, movesWithRedo, shownVersions, storedGame, type StoredGame, type Version } from '../saved-games/stored-game';

/** Whether the player can get to these moves, with Redo if need be. */
function isWithinReach(record: StoredGame, wanted: Version): boolean {
  return shownVersions(record).some((shown) => covers(shown, wanted) || covers({ ...shown, moves: movesWithRedo(shown), undone: [] }, wanted));
}

/** Saves anew each wanted version that was deleted or replaced. Every device that does so makes the same version. */
function keeping(record: StoredGame, wanted: readonly Version[]): StoredGame {
  const lost = wanted.find((version) => !isWithinReach(record, version));
  if (!lost) return record;
  const writer = `${lost.writer}+${lost.revision}`;
  const revision = (field(record.superseded, writer) ?? 0) + 1;
  return keeping(merge(record, storedGame(record.id, { versions: [{ ...lost, writer, revision }] })), wanted);
}

/** The opponent's backup has the same live game, with their result, and each takeback the other way round. */
function fromOtherSide({ marks: { usedUndo, allowedUndo, ...others }, ...record }: StoredGame): StoredGame {
  const marks = Object.entries({ ...others, usedUndo: allowedUndo, allowedUndo: usedUndo }).filter(([, at]) => at !== undefined);
  return { ...record, result: undefined, marks: Object.fromEntries(marks) };
}

/**
 * Adds a backup's entry to the device's, and takes nothing away: a game that either side shows is shown afterwards,
 * even if the other had deleted it. Whether a result is counted stays as the device has it.
 */
export function restored(own: Entry, other: Entry, now: number): Entry {
  const { result, counted } = own.record;
  const isOpponents = result && other.record.result && result.color !== other.record.result.color;
  const theirs = isOpponents ? fromOtherSide(other.record) : other.record;
  const record = keeping(merge(own.record, theirs), [own.record, theirs].flatMap(shownVersions));
  const entry = changed({ ...own, views: own.views.length > 0 ? own.views : other.views }, record, [own, other].flatMap(savedGames));
  const counts = counted?.value ?? true;
  return (result || counted) && (record.counted?.value ?? true) !== counts ? withCounted(entry, counts, now) : entry;
}

/** Takes back the deletion of one game of the list. `before` is the entry as it was. */
export function undeleted(own: Entry, before: Entry, gameId: string): Entry {
  const version = versionShown(before, gameId);
  return version ? changed(own, keeping(merge(own.record, { ...before.record, versions: [] }), [version]), savedGames(before)) : own;
}

/** What restoring `other` did to one game. */
export function restoreEffects(before: Entry, after: Entry, other: Entry) {
  const [had, has] = [savedGames(before), savedGames(after)];
  const [counted, counts, offered] = [before, after, other].map(({ record }) => countedResult(record) !== undefined);
  return {
    /** Rows of the list that are new or different. */
    games: has.filter((game) => !had.some((old) => old.name === game.name && isSamePlay(old, game))).length,
    undeleted: had.length === 0 && has.length > 0 && before.record.deletedAt !== undefined,
    diverged: has.length > Math.max(1, had.length),
    result: counts && !counted,
    /** Its result stays out of the statistics, which were reset. */
    uncounted: offered && !counts,
  };
}
