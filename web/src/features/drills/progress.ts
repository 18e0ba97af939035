// What the player has done in each drill. Every field only grows, so `join` merges two devices' records.
import * as v from 'valibot';
import { field, join } from '../../core/storage/join';
import { mergedRecord } from '../../core/storage/merged-record';
import { profileKey } from '../../core/storage/profile';
import { COURSES, idOf, type Course, type Drill } from './course';

export const DRILLS_KEY = 'dama.drills';

/** The positions to pass with no mistake and no hint. */
export const CLEAN_TO_MASTER = 3;

const MOST_STARTS = 1e9;

const RecordSchema = v.object({
  /** How many starts the player has been given, and so the number of the next. */
  started: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MOST_STARTS))),
  passed: v.optional(v.literal(true)),
  /** By the start's number, so that two devices' passes add up, and one pass never counts twice. */
  clean: v.optional(v.record(v.string(), v.literal(true))),
});
type DrillRecord = v.InferOutput<typeof RecordSchema>;

/** By the drill's id. Those that a later release has added are kept. */
export type Records = Record<string, DrillRecord>;

export const HolderSchema = v.object({ drills: v.record(v.string(), v.unknown()) });

/** Damage costs only the drill that it touches. */
function parse(stored: unknown): Records {
  const entries = v.is(HolderSchema, stored) ? Object.entries(stored.drills) : [];
  return Object.fromEntries(entries.filter((entry): entry is [string, DrillRecord] => v.is(RecordSchema, entry[1]) && !Array.isArray(entry[1])));
}

const progress = mergedRecord<Records>(profileKey(DRILLS_KEY), parse, join, (drills) => ({ version: 1, drills }));

export const readDrills = progress.read;

/** Adds the `drills` of a backup or of another device. Returns whether storage took them. */
export const mergeDrills = (holder: unknown): boolean => progress.add(parse(holder));

const recordOf = (drill: Drill, records = readDrills()): DrillRecord => field(records, idOf(drill)) ?? {};

const add = (drill: Drill, record: DrillRecord): void => void mergeDrills({ drills: { [idOf(drill)]: record } });

/** The number of a start that the player has not had yet. */
export function takeStart(drill: Drill): number {
  const { started = 0 } = recordOf(drill);
  add(drill, { started: started + 1 });
  return started;
}

export function recordPass(drill: Drill, start: number, clean: boolean): void {
  const counts = clean && !standingIn(drill).mastered;
  add(drill, { passed: true, ...(counts && { clean: { [start]: true } }) });
}

export interface Standing {
  passed: boolean;
  /** At most `CLEAN_TO_MASTER`. */
  clean: number;
  mastered: boolean;
}

export function standingIn(drill: Drill, records = readDrills()): Standing {
  const { passed = false, clean = {} } = recordOf(drill, records);
  const count = Math.min(Object.keys(clean).length, CLEAN_TO_MASTER);
  return { passed, clean: count, mastered: count === CLEAN_TO_MASTER };
}

/** `next` is the first drill that is not passed, or else the first that is not mastered. */
export function courseStanding(course: Course): { count: number; passed: number; mastered: number; next?: Drill } {
  const records = readDrills();
  const lacking = (honour: 'passed' | 'mastered'): Drill[] => COURSES[course].filter((drill) => !standingIn(drill, records)[honour]);
  const [count, toPass, toMaster] = [COURSES[course].length, lacking('passed'), lacking('mastered')];
  return { count, passed: count - toPass.length, mastered: count - toMaster.length, next: toPass[0] ?? toMaster[0] };
}
