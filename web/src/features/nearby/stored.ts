import * as v from 'valibot';
import { readChecked, writeLocal } from '../../core/storage/local';

const KEY = 'dama.nearby';

const StoredSchema = v.object({
  format: v.literal(1),
  name: v.string(),
  /** Takes this guest back to its game after a reload. */
  seat: v.nullable(v.pipe(v.string(), v.regex(/^[\da-f]{64}$/))),
});
export type Stored = v.InferOutput<typeof StoredSchema>;

export function readStored(): Stored {
  return readChecked(KEY, StoredSchema) ?? { format: 1, name: '', seat: null };
}

export const updateStored = (fields: Partial<Stored>): void => writeLocal(KEY, { ...readStored(), ...fields });
