// An account's recovery code, held on this device from when it is made until the player says that they have kept it.
import { signal } from '@preact/signals';
import * as v from 'valibot';
import { readChecked, writeLocal } from '../../../core/storage/local';

const KEY = 'dama.online.recovery';

const StoredSchema = v.object({ format: v.literal(1), account: v.string(), code: v.string() });
type Stored = v.InferOutput<typeof StoredSchema>;

/** In memory too, since storage may be full or blocked. */
const held = signal(readChecked(KEY, StoredSchema));

function hold(next: Stored | undefined): void {
  held.value = next;
  writeLocal(KEY, next);
}

export const holdRecoveryCode = (account: string, code: string): void => hold({ format: 1, account, code });
export const forgetRecoveryCode = (): void => hold(undefined);
export const heldRecoveryCode = (account: string): string | undefined => (held.value?.account === account ? held.value.code : undefined);

addEventListener('storage', ({ key }) => {
  if (key === KEY) held.value = readChecked(KEY, StoredSchema);
});
