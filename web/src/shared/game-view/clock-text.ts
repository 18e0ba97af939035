const TENTHS_BELOW_MS = 10_000;

/** `1:05:00`, `4:59`, and with tenths in the last ten seconds: `0:09.4`. */
export function clockText(ms: number): string {
  const left = Math.max(0, ms);
  const two = (value: number): string => String(value).padStart(2, '0');
  const seconds = Math.floor(left / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const whole = `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
  return left < TENTHS_BELOW_MS ? `${whole}.${Math.floor(left / 100) % 10}` : whole;
}

/** When time counts as low: a tenth of the allowance, but between 10 and 30 seconds. */
export function lowTimeMs(initialMs: number): number {
  return Math.min(30_000, Math.max(10_000, initialMs / 10));
}
