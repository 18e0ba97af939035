import * as v from 'valibot';
import { readChecked, writeLocal } from '../../core/storage/local';

const KEY = 'dama.nearby';
export const HOSTED_KEY = 'dama.nearby.hosted';

const WaySchema = v.picklist(['wifi', 'bluetooth']);
export type Way = v.InferOutput<typeof WaySchema>;

const StoredSchema = v.object({
  format: v.literal(1),
  name: v.string(),
  /** Takes this guest back to its game after a reload. */
  seat: v.nullable(v.pipe(v.string(), v.regex(/^[\da-f]{64}$/))),
  /** How the seat was reached. Without it, by Bluetooth. */
  way: v.optional(WaySchema),
});
export type Stored = v.InferOutput<typeof StoredSchema>;

export function readStored(): Stored {
  return readChecked(KEY, StoredSchema) ?? { format: 1, name: '', seat: null };
}

export const updateStored = (fields: Partial<Stored>): void => writeLocal(KEY, { ...readStored(), ...fields });

const HostedSchema = v.object({
  format: v.literal(1),
  way: WaySchema,
  /** The page that hosts it. The latest to continue the game takes it over. */
  page: v.string(),
  /** The host's own record, which has a version of its own. */
  game: v.string(),
});
export type Hosted = v.InferOutput<typeof HostedSchema>;

export const readHosted = (): Hosted | undefined => readChecked(HOSTED_KEY, HostedSchema);

export const writeHosted = (hosted: Hosted | undefined): void => writeLocal(HOSTED_KEY, hosted);

/** Whether this device has a game to go back to, as its host or its guest. */
export const canContinue = (): boolean => readHosted() !== undefined || readStored().seat !== null;
