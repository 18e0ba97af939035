// Homework's section of a backup.
import * as v from 'valibot';
import { setStore, workStore } from './store';

export const HOMEWORK_SECTION = 'dama.homework';

/** Each record by its id. Those that this release cannot open are carried as they are. */
const SectionSchema = v.object({ sets: v.record(v.string(), v.unknown()), work: v.record(v.string(), v.unknown()) });

export function backUpHomework(): unknown {
  const [sets, work] = [setStore, workStore].map((store) => store.ids().map((id) => [id, store.readUnchecked(id)] as const));
  return sets!.length + work!.length > 0 ? { sets: Object.fromEntries(sets!), work: Object.fromEntries(work!) } : undefined;
}

export function restoreHomework(section: unknown): void {
  if (!v.is(SectionSchema, section)) return;
  for (const [id, record] of Object.entries(section.sets)) setStore.restore(id, record);
  for (const [id, record] of Object.entries(section.work)) workStore.restore(id, record);
}
