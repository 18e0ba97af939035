import type { ReadonlySignal } from '@preact/signals';
import { sleep } from '../../core/time';

/** The wait for the board is capped: a hidden tab animates nothing, and a player who looks back never sees the position arrive. */
const LONGEST_WAIT_MS = 4000;

/** Resolves once the board has finished showing the position. */
export async function untilShown(shownFen: ReadonlySignal<string>, fen: string): Promise<void> {
  let unsubscribe: (() => void) | undefined;
  const shown = new Promise<void>((resolve) => (unsubscribe = shownFen.subscribe((value) => value === fen && resolve())));
  await Promise.race([shown, sleep(LONGEST_WAIT_MS)]);
  unsubscribe?.();
}
