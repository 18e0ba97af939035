import type { SeatKey } from '../../core/protocol/generated/nearby';
import { oneOf, shape, text } from '../../core/storage/checks';
import { readLocal, writeLocal } from '../../core/storage/local';

const KEY = 'dama.nearby';

export interface Memory {
  format: 1;
  name: string;
  /** Takes this guest back to its game after a reload. */
  seat: SeatKey | null;
}

const isMemory = shape<Memory>({
  format: oneOf([1]),
  name: text,
  seat: (seat) => seat === null || (typeof seat === 'string' && /^[\da-f]{64}$/.test(seat)),
});

export function recall(): Memory {
  const stored = readLocal(KEY);
  return isMemory(stored) ? stored : { format: 1, name: '', seat: null };
}

export const remember = (fields: Partial<Memory>): void => writeLocal(KEY, { ...recall(), ...fields });
