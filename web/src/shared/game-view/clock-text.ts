import { minutesAndSeconds } from '../../core/time';

const TENTHS_BELOW_MS = 10_000;

/** `1:05:00`, `4:59`, and with tenths in the last ten seconds: `0:09.4`. */
export function clockText(ms: number): string {
  const left = Math.max(0, ms);
  const seconds = Math.floor(left / 1000);
  const [hours, rest] = [Math.floor(seconds / 3600), minutesAndSeconds(seconds % 3600)];
  const whole = hours ? `${hours}:${rest.padStart(5, '0')}` : rest;
  return left < TENTHS_BELOW_MS ? `${whole}.${Math.floor(left / 100) % 10}` : whole;
}

/** When time counts as low: a tenth of the allowance, but between 10 and 30 seconds. */
export function lowTimeMs(initialMs: number): number {
  return Math.min(30_000, Math.max(10_000, initialMs / 10));
}
