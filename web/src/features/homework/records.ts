// What is stored of a teacher's set and of a pupil's work, and how two copies of either are merged.
import * as v from 'valibot';
import { VARIANTS } from '../../core/rules';
import { compare, join, type Register } from '../../core/storage/join';
import { NonNegative, Timestamp } from '../../core/storage/schemas';
import { GOALS, MOST_LINES, MOST_PLIES } from './task';

const register = <Schema extends v.GenericSchema>(value: Schema) => v.object({ at: Timestamp, value });

/** `v.record` would pass over a key such as `constructor` unchecked. */
function group<Schema extends v.GenericSchema>(value: Schema): v.GenericSchema<Record<string, Register<v.InferInput<Schema>>>> {
  const entry = register(value);
  return v.custom((fields) => isObject(fields) && Object.values(fields).every((one) => v.is(entry, one)));
}

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null && !Array.isArray(value);

const list = <Schema extends v.GenericSchema>(item: Schema, most: number) => v.pipe(v.array(item), v.minLength(1), v.maxLength(most));

const TaskSchema = v.object({ variant: v.picklist(VARIANTS), fen: v.string(), goal: v.picklist(GOALS), text: v.string(), lines: list(list(v.string(), MOST_PLIES), MOST_LINES) });

const common = { format: v.literal(1), deletedAt: Timestamp };

const VERDICTS = ['sound', 'second', 'wrong'] as const;
export type Verdict = (typeof VERDICTS)[number];

/** In each group, null is what was removed. */
export const SetSchema = v.object({
  ...common,
  about: v.object({ title: v.optional(register(v.string())), order: v.optional(register(v.array(v.string()))) }),
  /** By `taskId`, as is the next. */
  tasks: group(v.nullable(TaskSchema)),
  /** `of` is a digest of what the engine checked. */
  checks: group(v.object({ of: v.string(), verdict: v.picklist(VERDICTS) })),
  /** The `markKey`s of each edition that was handed out. */
  editions: group(v.array(v.string())),
  /** The collected result codes, by their digests. */
  codes: group(v.nullable(v.string())),
});
export type SetRecord = v.InferInput<typeof SetSchema>;

export const WorkSchema = v.object({
  ...common,
  /** The link that was opened last, and who worked last. */
  about: v.object({ code: v.optional(register(v.string())), pupil: v.optional(register(v.string())) }),
  /** By their ids. `revision` counts the corrections of the name. */
  pupils: group(v.object({ name: v.string(), revision: NonNegative })),
  /** What has happened, under keys `PUPIL/MARK_KEY/EVENT/TIME`. The time is in the key so that a merge keeps each device's. */
  events: group(v.literal(true)),
});
export type WorkRecord = v.InferInput<typeof WorkSchema>;

export type AnyRecord = SetRecord | WorkRecord;

const timeOf = (entry: unknown): number => (isObject(entry) && typeof entry.at === 'number' ? entry.at : 0);

/** The time of the record's last change. */
export const changedAt = (record: AnyRecord): number =>
  Object.values(record).flatMap((part): unknown[] => (isObject(part) ? Object.values(part) : [])).reduce<number>((latest, entry) => Math.max(latest, timeOf(entry)), record.deletedAt);

/** Rewrites the entries of every group, a later release's too. */
function mapGroups<R extends AnyRecord>(record: R, change: (entries: [string, unknown][]) => [string, unknown][]): R {
  return Object.fromEntries(Object.entries(record).map(([name, part]) => [name, isObject(part) ? Object.fromEntries(change(Object.entries(part))) : part])) as R;
}

/** Commutative, associative and idempotent. Of each entry the later change stays, unless the record was deleted after it. */
export function merge<R extends AnyRecord>(a: R, b: Partial<R>): R {
  const joined = join(a, b as R);
  return mapGroups(joined, (entries) => entries.filter(([, entry]) => !timeOf(entry) || timeOf(entry) > joined.deletedAt));
}

/** Like `merge`, but what a deletion would take is dated just after it, in its old order. */
export function mergeUndeleting<R extends AnyRecord>(a: R, b: R): R {
  const joined = join(a, b);
  const { deletedAt } = joined;
  return mapGroups(joined, (entries) => {
    const times = entries.map(([, entry]) => timeOf(entry)).filter((at) => at > 0 && at <= deletedAt).sort(compare);
    return entries.map(([key, entry]) => [key, times.includes(timeOf(entry)) ? { ...(entry as object), at: deletedAt + 1 + times.indexOf(timeOf(entry)) } : entry]);
  });
}

/** A group's entries that were not removed, the oldest first. */
export const present = <Value>(entries: Record<string, Register<Value | null>>): [key: string, value: Value][] =>
  Object.entries(entries)
    .sort(([keyA, a], [keyB, b]) => a.at - b.at || (keyA < keyB ? -1 : 1))
    .flatMap(([key, { value }]): [string, Value][] => (value === null ? [] : [[key, value]]));
