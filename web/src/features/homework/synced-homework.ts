// Each set, with its results, is one item, and so is the work on each.
import type { Collection } from '../../core/storage/collection';
import type { AnyRecord } from './records';
import { changeCount, setStore, workStore, type RecordStore } from './store';

function watch(listener: () => void): void {
  const before = changeCount.peek();
  changeCount.subscribe((count) => count !== before && listener());
}

const collection = <R extends AnyRecord>(name: string, store: RecordStore<R>): Collection => ({
  name,
  format: 1,
  ids: async () => store.ids(),
  read: async (ids) => ids.map((id) => store.readAny(id) ?? (store.ids().includes(id) ? 'damaged' : undefined)),
  merge: async (items) => items.map(({ id, value }) => store.merge(id, value)),
  watch,
});

export const syncedSets = collection('homework-set', setStore);
export const syncedWork = collection('homework-work', workStore);
