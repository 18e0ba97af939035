import * as v from 'valibot';
import { readChecked, writeLocal } from '../../core/storage/local';
import { NonNegative } from '../../core/storage/schemas';
import { lock, type Lock } from './lock';

const KEY = 'dama.parental.clock';
/** A difference up to this may be the device correcting its own clock. */
const TOLERANCE_MS = 5 * 60_000;

/** The latest moment that any tab has seen since a parent last vouched for the clock. */
const LatestTimeSchema = v.object({ trustedAt: NonNegative, latest: NonNegative });
type LatestTime = v.InferOutput<typeof LatestTimeSchema>;

let own: (LatestTime & { uptime: number }) | undefined;

/** The device's time, except that it never goes back: behind a clock that was set back, it runs on by itself. */
export function trustedNow(): number {
  const trustedAt = lock.peek()?.clockTrustedAt;
  if (trustedAt === undefined) return Date.now();
  const uptime = performance.now();
  const stored = readChecked(KEY, LatestTimeSchema);
  const shared = stored?.trustedAt === trustedAt ? stored.latest : trustedAt;
  const runOn = own?.trustedAt === trustedAt ? own.latest + uptime - own.uptime : 0;
  const latest = Math.max(Date.now(), shared, runOn);
  own = { trustedAt, latest, uptime };
  if (latest - shared >= 1000) writeLocal(KEY, { trustedAt, latest });
  return latest;
}

/** The fields of a lock that take the device's clock and zone as right. */
export function deviceTime(): Pick<Lock, 'clockTrustedAt' | 'timeZone' | 'freeUntil'> {
  return { clockTrustedAt: Date.now(), timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone, freeUntil: undefined };
}

export function deviceTimeDiffers(): boolean {
  return trustedNow() - Date.now() > TOLERANCE_MS || deviceTime().timeZone !== lock.peek()?.timeZone;
}
