// Each set and each piece of work has a key of `localStorage`, whose writes a closing tab cannot abandon.
import * as v from 'valibot';
import { countChanges } from '../../core/storage/change-count';
import type { Merged } from '../../core/storage/collection';
import { isSame } from '../../core/storage/join';
import { localKeys, readLocal } from '../../core/storage/local';
import { profileKey } from '../../core/storage/profile';
import { changedAt, merge, mergeUndeleting, present, SetSchema, WorkSchema, type AnyRecord, type SetRecord, type WorkRecord } from './records';

const PREFIX = `${profileKey('dama.homework')}.`;

const { changeCount, announce } = countChanges(PREFIX);
export { changeCount };

const isId = (id: string): boolean => /^[\da-f]{7}$/.test(id);

const isNewer = (stored: unknown): boolean => v.is(v.object({ format: v.pipe(v.number(), v.minValue(2)) }), stored);

export class RecordStore<R extends AnyRecord> {
  /** Changes that storage did not take. They hold until the page closes, and are offered again with the next. */
  private readonly unsaved = new Map<string, R>();

  constructor(
    private readonly prefix: string,
    private readonly schema: v.GenericSchema<R>,
    private readonly empty: R,
    /** False for what a deletion has left. */
    readonly hasContent: (record: R) => boolean,
  ) {}

  /** With the deleted and the unreadable. */
  ids(): string[] {
    return [...new Set([...localKeys(this.prefix).map((key) => key.slice(this.prefix.length)), ...this.unsaved.keys()])].filter(isId).sort();
  }

  /** Whatever is stored, which may be damaged or of a later format. */
  readUnchecked(id: string): unknown {
    return this.readAny(id) ?? readLocal(this.prefix + id);
  }

  /** A deleted record too. */
  readAny(id: string): R | undefined {
    const [stored, unsaved] = [readLocal(this.prefix + id), this.unsaved.get(id)];
    return v.is(this.schema, stored) ? (unsaved ? merge(stored, unsaved) : stored) : unsaved;
  }

  read(id: string): R | undefined {
    const record = this.readAny(id);
    return record && this.hasContent(record) ? record : undefined;
  }

  /** The last changed first. */
  all(): [id: string, record: R][] {
    const records = this.ids().flatMap((id): [string, R][] => [this.read(id)].flatMap((record) => (record ? [[id, record]] : [])));
    return records.sort(([, a], [, b]) => changedAt(b) - changedAt(a));
  }

  unreadableIds(): string[] {
    return this.ids().filter((id) => !this.readAny(id));
  }

  get hasUnsaved(): boolean {
    return this.unsaved.size > 0;
  }

  /** Changes what is stored now, so that another tab's changes stay. `at` is later than all of it, whatever the clock says. */
  change(id: string, entries: (at: number, record: R) => Partial<R>): void {
    const record = this.readAny(id) ?? this.empty;
    const next = merge(record, entries(Math.max(Date.now(), changedAt(record) + 1), record));
    if (!this.write(id, next)) this.unsaved.set(id, next);
    announce();
  }

  delete(id: string): void {
    if (isNewer(readLocal(this.prefix + id))) localStorage.removeItem(this.prefix + id);
    this.change(id, (deletedAt) => ({ deletedAt }) as Partial<R>);
  }

  /** Takes in another device's copy. */
  merge(id: string, other: unknown): Merged {
    if (!isId(id) || !v.is(this.schema, other)) return 'damaged';
    const own = this.readAny(id);
    const next = merge(own ?? this.empty, other);
    if (isSame(own, next)) return 'merged';
    if (!this.write(id, next)) return 'noRoom';
    announce();
    return 'merged';
  }

  /** The same for a backup's copy, except that the deletion of a record takes nothing that either side still has. Throws if storage is full. */
  restore(id: string, other: unknown): void {
    if (!isId(id)) return;
    const own = this.readAny(id);
    if (!v.is(this.schema, other)) {
      if (this.readUnchecked(id) === undefined) localStorage.setItem(this.prefix + id, JSON.stringify(other));
      return;
    }
    const outcome = this.merge(id, mergeUndeleting(own ?? this.empty, other));
    if (outcome === 'noRoom' && !isNewer(readLocal(this.prefix + id))) throw new DOMException('There is no room for the homework.', 'QuotaExceededError');
  }

  private write(id: string, record: R): boolean {
    // Neither a later release's record nor a good one may be replaced by one that would not open.
    if (isNewer(readLocal(this.prefix + id)) || !v.is(this.schema, record)) return false;
    try {
      localStorage.setItem(this.prefix + id, JSON.stringify(record));
    } catch {
      return false;
    }
    this.unsaved.delete(id);
    return true;
  }
}

const EMPTY = { format: 1, deletedAt: 0, about: {} } as const;

export const setStore = new RecordStore<SetRecord>(
  `${PREFIX}set.`,
  SetSchema,
  { ...EMPTY, tasks: {}, checks: {}, editions: {}, codes: {} },
  ({ about, tasks }) => about.title !== undefined || present(tasks).length > 0,
);

export const workStore = new RecordStore<WorkRecord>(`${PREFIX}work.`, WorkSchema, { ...EMPTY, pupils: {}, events: {} }, ({ about }) => about.code !== undefined);
