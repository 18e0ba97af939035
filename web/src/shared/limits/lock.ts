import { signal } from '@preact/signals';
import * as v from 'valibot';
import { readChecked, writeLocal } from '../../core/storage/local';
import { NonNegative } from '../../core/storage/schemas';

export const ONLINE_PLAY = ['off', 'private', 'on'] as const;
export const CHAT = ['off', 'presets', 'on'] as const;

/** Minutes after midnight. With `to` before `from`, the hours run over midnight; with the two equal, all day. */
const HoursSchema = v.object({ from: NonNegative, to: NonNegative });
export type Hours = v.InferOutput<typeof HoursSchema>;

const RulesSchema = v.object({
  dailyMinutes: v.optional(NonNegative),
  hours: v.optional(HoursSchema),
  online: v.picklist(ONLINE_PLAY),
  chat: v.picklist(CHAT),
  bluetooth: v.boolean(),
});
export type Rules = v.InferOutput<typeof RulesSchema>;

/** A scrypt hash in hexadecimal, with the cost that it was made at. */
const SecretSchema = v.object({ salt: v.string(), hash: v.string(), N: NonNegative, r: NonNegative, p: NonNegative });
export type Secret = v.InferOutput<typeof SecretSchema>;

/** The stored format, described in docs/parental-controls.md. It is in no backup. */
const LockSchema = v.object({
  format: v.literal(1),
  pin: SecretSchema,
  recovery: SecretSchema,
  rules: RulesSchema,
  /** The zone that days and hours are counted in, whatever the device is set to later. */
  timeZone: v.string(),
  /** When a parent last vouched for the device's clock. */
  clockTrustedAt: NonNegative,
  /** Extra time that a parent gave, whatever the rules say, ends at this moment. */
  freeUntil: v.optional(NonNegative),
});
export type Lock = v.InferOutput<typeof LockSchema>;

export const NO_RULES: Rules = { online: 'on', chat: 'on', bluetooth: true };
const LOCK_KEY = 'dama.parental';

const readLock = (): Lock | undefined => readChecked(LOCK_KEY, LockSchema);

/** Undefined while parental controls are off. */
export const lock = signal(readLock());

function reload(): void {
  lock.value = readLock();
}

addEventListener('storage', ({ key }) => (key === LOCK_KEY || key === null) && reload());
// A page that comes back from the browser's history has missed the events.
addEventListener('pageshow', reload);

/** Whether it was stored. A lock that would be gone after a reload is not put on at all. */
export function storeLock(next: Lock | undefined): boolean {
  writeLocal(LOCK_KEY, next);
  reload();
  return JSON.stringify(lock.peek()) === JSON.stringify(next);
}

export function changeLock(change: Partial<Lock>): boolean {
  const current = readLock();
  return current !== undefined && storeLock({ ...current, ...change });
}
