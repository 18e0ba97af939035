// Each variant's practice is one item.
import * as v from 'valibot';
import { isVariant } from '../../core/rules';
import type { Collection, Item, Merged } from '../../core/storage/collection';
import { watchLocal } from '../../core/storage/local';
import { addToPractice, PRACTICE_KEY, PracticeSchema, practisedVariants, readPractice } from './practice';

function mergeItem({ id, value }: Item): Merged {
  if (!isVariant(id) || !v.is(v.object({ practice: PracticeSchema }), value)) return 'damaged';
  return addToPractice(id, value.practice) ? 'merged' : 'noRoom';
}

export const syncedPractice: Collection = {
  name: 'puzzle-practice',
  format: 1,
  ids: async () => practisedVariants(),
  read: async (ids) => ids.map((id) => (isVariant(id) ? { practice: readPractice(id) } : undefined)),
  merge: async (items) => items.map(mergeItem),
  watch: (listener) => watchLocal(PRACTICE_KEY, listener),
};
