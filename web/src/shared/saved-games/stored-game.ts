// A game's record: all that is true of it on every device. docs/storage.md describes it.
import * as v from 'valibot';
import { compare, isSame } from '../../core/storage/join';
import { NonNegative, Timestamp } from '../../core/storage/schemas';
import { ResultRecordSchema, type ResultRecord } from './result-record';
import { SavedGameSchema, startsWith } from './saved-game';

const register = <Value extends v.GenericSchema>(value: Value) => v.object({ at: NonNegative, value });

/** One state of play. A later save makes a new version, and never changes this one's moves. */
const VersionSchema = v.object({
  ...v.omit(SavedGameSchema, ['id', 'name', 'usedUndo', 'usedHint', 'allowedUndo', 'version', 'orientation', 'faceToFace', 'partial']).entries,
  review: v.optional(register(v.unknown())),
});
export type Version = v.InferOutput<typeof VersionSchema>;

const MarksSchema = v.object({ usedUndo: v.optional(Timestamp), usedHint: v.optional(Timestamp), allowedUndo: v.optional(Timestamp) });
export type Mark = keyof v.InferOutput<typeof MarksSchema>;

const StoredGameSchema = v.object({
  format: v.literal(2),
  id: v.string(),
  /** Usually one; none if the game was deleted; several if it was continued in several places. */
  versions: v.array(VersionSchema),
  /** For each writer, the last revision that was replaced or deleted. */
  superseded: v.record(v.string(), NonNegative),
  deletedAt: v.optional(Timestamp),
  name: v.optional(register(v.string())),
  /** When each kind of help was first used. */
  marks: MarksSchema,
  /** The players who have deleted their accounts. */
  nameless: v.optional(v.object({ white: v.optional(v.literal(true)), black: v.optional(v.literal(true)) })),
  /** The first result that the game reached. It outlives the versions. */
  result: v.optional(ResultRecordSchema),
  /** False after a reset of the statistics. */
  counted: v.optional(register(v.boolean())),
});
export type StoredGame = v.InferOutput<typeof StoredGameSchema>;

export const isStoredGame = (value: unknown): value is StoredGame => v.is(StoredGameSchema, value);

/** A record that says only this much. Every change is one of these, merged into what is stored. */
export function storedGame(id: string, fields: Partial<StoredGame> = {}): StoredGame {
  return { format: 2, id, versions: [], superseded: {}, marks: {}, ...fields };
}

/** The writer of a live game's versions. A finished one has the same revision however it is fetched, so a deletion holds. */
export const HOST = 'host';
export const FINAL_REVISION = 1e9;

/** The writer and the revision should be enough. The rest keeps both versions of a file that was edited. */
export const versionKey = ({ writer, revision, moves, fen, result }: Pick<Version, 'writer' | 'revision' | 'moves' | 'fen' | 'result'>): string =>
  [writer, revision, moves.length, fen, result ? `${result.winner ?? 'draw'} ${result.reason}` : '*'].join(' ');

export const movesWithRedo = ({ moves, undone }: Pick<Version, 'moves' | 'undone'>): string[] => [...moves, ...undone];

/** Whether `version` has every move of `other`, those that Redo would play too, and its result if it has one. */
export function covers(version: Version, other: Version): boolean {
  if (version.variant !== other.variant || version.startFen !== other.startFen || !startsWith(version.moves, other.moves)) return false;
  if (!startsWith(movesWithRedo(version), movesWithRedo(other))) return false;
  return !other.result || (version.moves.length === other.moves.length && isSame(version.result, other.result));
}

/** The versions that the player sees, oldest first: those that no other covers, and of equals the latest. */
export function shownVersions({ versions }: StoredGame): Version[] {
  const sorted = [...versions].sort((a, b) => a.updatedAt - b.updatedAt || compare(versionKey(a), versionKey(b)));
  return sorted.filter((version, index) => !sorted.some((other, place) => covers(other, version) && (place > index || !covers(version, other))));
}

/** What the statistics count. Help that another tab or device knew of before the end counts as well. */
export function countedResult({ result, counted, marks }: StoredGame): ResultRecord | undefined {
  if (!result || counted?.value === false) return undefined;
  const helped = [marks.usedUndo, marks.usedHint].some((at) => at !== undefined && at <= result.endedAt);
  return { ...result, assisted: result.assisted || helped };
}
