import * as v from 'valibot';
import { readChecked, writeLocal } from '../../core/storage/local';
import { NonNegative } from '../../core/storage/schemas';
import { lock } from '../../shared/limits/lock';
import { trustedNow } from '../../shared/limits/time';
import { isSecretOf } from './secrets';

const KEY = 'dama.parental.tries';
const FREE_TRIES = 3;
const FIRST_WAIT_MS = 30_000;
const LONGEST_WAIT_MS = 60 * 60_000;

const TriesSchema = v.object({ failures: NonNegative, lastAt: NonNegative });
type Tries = v.InferOutput<typeof TriesSchema>;

/** Set only while storage refuses the count. */
let unstored: Tries | undefined;

function readTries(): Tries {
  return unstored ?? readChecked(KEY, TriesSchema) ?? { failures: 0, lastAt: 0 };
}

function writeTries(tries: Tries | undefined): void {
  unstored = undefined;
  writeLocal(KEY, tries);
  if (tries && readTries().failures !== tries.failures) unstored = tries;
}

/** How long until the next try is taken. */
export function waitMs(): number {
  const { failures, lastAt } = readTries();
  if (failures < FREE_TRIES) return 0;
  return Math.max(0, lastAt + Math.min(FIRST_WAIT_MS * 2 ** (failures - FREE_TRIES), LONGEST_WAIT_MS) - trustedNow());
}

/** Whether the text is the PIN, or the recovery code. During a wait nothing is. */
export async function attempt(which: 'pin' | 'recovery', text: string): Promise<boolean> {
  const secret = lock.peek()?.[which];
  if (!secret || waitMs() > 0) return false;
  // Counted before it is judged, so that closing the tab in time wins no free try.
  writeTries({ failures: readTries().failures + 1, lastAt: trustedNow() });
  const right = await isSecretOf(text, secret);
  if (right) writeTries(undefined);
  return right;
}
