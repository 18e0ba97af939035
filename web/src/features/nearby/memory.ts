import * as v from 'valibot';
import { readChecked, writeLocal } from '../../core/storage/local';

const KEY = 'dama.nearby';

const MemorySchema = v.object({
  format: v.literal(1),
  name: v.string(),
  /** Takes this guest back to its game after a reload. */
  seat: v.nullable(v.pipe(v.string(), v.regex(/^[\da-f]{64}$/))),
});
export type Memory = v.InferOutput<typeof MemorySchema>;

export function recall(): Memory {
  return readChecked(KEY, MemorySchema) ?? { format: 1, name: '', seat: null };
}

export const remember = (fields: Partial<Memory>): void => writeLocal(KEY, { ...recall(), ...fields });
