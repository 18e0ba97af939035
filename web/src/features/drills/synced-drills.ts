// The records of all drills are one item.
import * as v from 'valibot';
import type { Collection, Item, Merged } from '../../core/storage/collection';
import { watchLocal } from '../../core/storage/local';
import { profileKey } from '../../core/storage/profile';
import { DRILLS_KEY, HolderSchema, mergeDrills, readDrills } from './progress';

const ID = 'all';

function mergeItem({ id, value }: Item): Merged {
  if (id !== ID || !v.is(HolderSchema, value)) return 'damaged';
  return mergeDrills(value) ? 'merged' : 'noRoom';
}

export const syncedDrills: Collection = {
  name: 'drills',
  format: 1,
  ids: async () => (Object.keys(readDrills()).length > 0 ? [ID] : []),
  read: async (ids) => ids.map(() => ({ drills: readDrills() })),
  merge: async (items) => items.map(mergeItem),
  watch: (listener) => watchLocal(profileKey(DRILLS_KEY), listener),
};
