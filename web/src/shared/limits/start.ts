import type { TimeControl } from '../../core/protocol/generated/wire';
import { Refusal } from '../../core/protocol/refusal';
import { mayStart } from '.';

export const notEnoughTime = (): Refusal => new Refusal('notEnoughTime');

/** Throws a `Refusal` unless the play time left holds this game. */
export function ensureTimeFor(clock: TimeControl | null): void {
  if (!mayStart(clock)) throw notEnoughTime();
}
