import { signal } from '@preact/signals';
import { count, flag, oneOf, optional, shape, text } from '../../core/storage/checks';
import { readLocal, writeLocal } from '../../core/storage/local';

export const ONLINE_PLAY = ['off', 'private', 'on'] as const;
export const CHAT = ['off', 'presets', 'on'] as const;

/** Minutes after midnight. With `to` before `from`, the hours run over midnight; with the two equal, all day. */
export interface Hours {
  from: number;
  to: number;
}

export interface Rules {
  dailyMinutes?: number;
  hours?: Hours;
  online: (typeof ONLINE_PLAY)[number];
  chat: (typeof CHAT)[number];
  bluetooth: boolean;
}

/** A scrypt hash in hexadecimal, with the cost that it was made at. */
export interface Secret {
  salt: string;
  hash: string;
  N: number;
  r: number;
  p: number;
}

/** The stored format, described in docs/parental-controls.md. It is in no backup. */
export interface Lock {
  format: 1;
  pin: Secret;
  recovery: Secret;
  rules: Rules;
  /** The zone that days and hours are counted in, whatever the device is set to later. */
  timeZone: string;
  /** When a parent last vouched for the device's clock. */
  clockTrustedAt: number;
  /** Extra time that a parent gave, whatever the rules say, ends at this moment. */
  freeUntil?: number;
}

export const NO_RULES: Rules = { online: 'on', chat: 'on', bluetooth: true };
export const LOCK_KEY = 'dama.parental';

const isSecret = shape<Secret>({ salt: text, hash: text, N: count, r: count, p: count });
const isLock = shape<Lock>({
  format: oneOf([1]),
  pin: isSecret,
  recovery: isSecret,
  rules: shape<Rules>({
    dailyMinutes: optional(count),
    hours: optional(shape<Hours>({ from: count, to: count })),
    online: oneOf(ONLINE_PLAY),
    chat: oneOf(CHAT),
    bluetooth: flag,
  }),
  timeZone: text,
  clockTrustedAt: count,
  freeUntil: optional(count),
});

function readLock(): Lock | undefined {
  const stored = readLocal(LOCK_KEY);
  return isLock(stored) ? stored : undefined;
}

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
