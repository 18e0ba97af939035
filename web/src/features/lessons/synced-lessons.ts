// The finished lessons are one item.
import * as v from 'valibot';
import type { Collection, Item, Merged } from '../../core/storage/collection';
import { watchLocal } from '../../core/storage/local';
import { profileKey } from '../../core/storage/profile';
import { finishedLessons, finishLessons, LESSONS_KEY } from './progress';

const ID = 'all';

function mergeItem({ id, value }: Item): Merged {
  if (id !== ID || !v.is(v.object({ done: v.array(v.string()) }), value)) return 'damaged';
  return finishLessons(value.done) ? 'merged' : 'noRoom';
}

export const syncedLessons: Collection = {
  name: 'lessons',
  format: 1,
  ids: async () => (finishedLessons().length > 0 ? [ID] : []),
  read: async (ids) => ids.map(() => ({ done: finishedLessons() })),
  merge: async (items) => items.map(mergeItem),
  watch: (listener) => watchLocal(profileKey(LESSONS_KEY), listener),
};
