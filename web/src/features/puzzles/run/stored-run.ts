// The run that is going on, or else the last one. It outlasts a reload, and every tab shows the same.
import type { Variant } from '../../../core/rules';
import { profileKey } from '../../../core/storage/profile';
import { storedSignal } from '../../../core/storage/stored-signal';
import { addToPractice, readPractice } from '../practice';
import type { Listing } from '../puzzle';
import { recordRunAnswer } from '../record';
import { answer, RunSchema, scoreOf, startRun, stopRun, type Run } from './run';

const stored = storedSignal(`${profileKey('dama.puzzles')}.run`, RunSchema);

/** An update of the app in the middle of a run may have withdrawn some of its puzzles. */
export function currentRun(variant: Variant, known: ReadonlyMap<string, Listing>): Run | undefined {
  const run = stored.value;
  return run?.variant === variant ? { ...run, waiting: run.waiting.filter((id) => known.has(id)) } : undefined;
}

export function beginRun(variant: Variant, listings: readonly Listing[]): void {
  stored.store(startRun(variant, listings, readPractice(variant).best, Date.now(), Math.random));
}

/** The best is raised at once, so that it counts even if the page is closed before the end. */
export function answerInRun(run: Run, id: string, solved: boolean): void {
  const answered = answer(run, id, solved, Date.now());
  if (answered === run) return;
  stored.store(answered);
  if (solved) addToPractice(run.variant, { best: scoreOf(answered) });
  recordRunAnswer(run.variant, id, solved);
}

export const endRun = (run: Run): void => stored.store(stopRun(run, Date.now()));
