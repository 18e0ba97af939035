import { app } from './app';

/** The pattern is the lengths of pulses and of the pauses between them, in milliseconds. */
export function vibrate(pattern: number[]): void {
  if (app) app.vibrate(pattern);
  else navigator.vibrate?.(pattern);
}
