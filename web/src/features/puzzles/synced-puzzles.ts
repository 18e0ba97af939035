// Each variant's standing is one item.
import * as v from 'valibot';
import { isVariant, VARIANTS } from '../../core/rules';
import type { Collection, Item, Merged } from '../../core/storage/collection';
import { isSame } from '../../core/storage/join';
import { watchLocal } from '../../core/storage/local';
import { profileKey } from '../../core/storage/profile';
import { mergeProgress, PUZZLES_KEY, readProgress } from './progress';
import { INITIAL_STANDING, StoredStandingSchema } from './standing';

const KEY = profileKey(PUZZLES_KEY);

function mergeItem({ id, value }: Item): Merged {
  if (!isVariant(id) || !v.is(v.object({ standing: StoredStandingSchema }), value)) return 'damaged';
  return mergeProgress({ [id]: value.standing }) ? 'merged' : 'noRoom';
}

export const syncedPuzzles: Collection = {
  name: 'puzzles',
  format: 2,
  ids: async () => VARIANTS.filter((variant) => !isSame(readProgress()[variant], INITIAL_STANDING)),
  read: async (ids) => ids.map((id) => (isVariant(id) ? { standing: readProgress()[id] } : undefined)),
  merge: async (items) => items.map(mergeItem),
  watch: (listener) => watchLocal(KEY, listener),
};
