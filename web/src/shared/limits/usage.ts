import { effect, signal } from '@preact/signals';
import * as v from 'valibot';
import { readLocal, writeLocal } from '../../core/storage/local';
import { NonNegative } from '../../core/storage/schemas';
import { lock } from './lock';
import { allowanceAt, localTime, type Allowance } from './schedule';
import { trustedNow } from './trusted-time';

const KEY = 'dama.parental.usage';
const TICK_MS = 1000;
/** A longer gap between ticks was sleep, not play. */
const LONGEST_TICK_MS = 10_000;
const UNLIMITED: Allowance = { leftMs: Infinity, overMs: 0, reason: 'limit' };

const UsageSchema = v.object({
  day: NonNegative,
  usedMs: NonNegative,
  /** Play up to this moment has been counted by some tab, so two tabs do not count it twice. */
  countedUntil: NonNegative,
});
type Usage = v.InferOutput<typeof UsageSchema>;

/** How much longer this device may be played on. It changes every second while there is a limit. */
export const allowance = signal(UNLIMITED);
export const usedTodayMs = signal(0);

/** This tab's copy, which goes on counting when storage is full. */
let remembered: Usage | undefined;
let playScreens = 0;
/** The uptime at the last tick, if play has been on screen since. */
let playingSince: number | undefined;

function usageOn(day: number): Usage {
  // A later day was counted under a clock that a parent has since put right.
  const known = [readLocal(KEY), remembered].filter((usage) => v.is(UsageSchema, usage)).filter((usage) => usage.day >= day);
  const most = (field: keyof Usage): number => Math.max(0, ...known.map((usage) => usage[field]));
  return { day, usedMs: most('usedMs'), countedUntil: most('countedUntil') };
}

function tick(): void {
  const uptime = performance.now();
  const playedMs = Math.min(uptime - (playingSince ?? uptime), LONGEST_TICK_MS);
  playingSince = playScreens > 0 && !document.hidden ? uptime : undefined;
  const current = lock.peek();
  if (!current) {
    allowance.value = UNLIMITED;
    return;
  }
  const now = trustedNow();
  const usage = usageOn(localTime(now, current.timeZone).day);
  if (playedMs > 0) {
    // A mark well ahead of now is from before a parent put the clock right.
    const countedUntil = usage.countedUntil > now + LONGEST_TICK_MS ? 0 : usage.countedUntil;
    usage.usedMs += Math.min(playedMs, Math.max(0, now - countedUntil));
    remembered = { ...usage, countedUntil: now };
    writeLocal(KEY, remembered);
  }
  usedTodayMs.value = usage.usedMs;
  allowance.value = allowanceAt(now, current, usage.usedMs);
}

/** Counts play time, while the page is visible, until the returned function is called. */
export function countPlay(): () => void {
  playScreens++;
  tick();
  return () => {
    playScreens--;
    tick();
  };
}

document.addEventListener('visibilitychange', tick);
effect(() => {
  const timer = lock.value && setInterval(tick, TICK_MS);
  // Time before a change of the lock is not counted under it.
  playingSince = undefined;
  tick();
  return () => clearInterval(timer);
});
