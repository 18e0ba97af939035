// Runs the checks on the engine's worker, within the rules of fair play.
import { useEffect, useState } from 'preact/hooks';
import { analyse } from '../../core/engine';
import { Game } from '../../core/rules';
import { hasLivePosition } from '../../shared/remote-game/use-is-live';
import { noteHelp } from '../../shared/study/note-help';
import { checkTask, verdictOf, type Finding, type Search } from './check';
import { noteVerdict, solutionDigest, verdictOn, type OwnSet } from './sets';
import type { HomeworkTask } from './task';

/** Whether the task touches a game that the player is still playing against a person. */
export const touchesLiveGame = ({ variant, fen, lines }: HomeworkTask): boolean => [[], ...lines].some((line) => hasLivePosition(Game.from(variant, fen, line)));

/** The engine's own line has led into such a game. */
export class LiveGameError extends Error {}

/** Stopping a search costs the engine its worker, so one that has begun is left to finish. */
export const searchUntil =
  (signal: AbortSignal): Search =>
  async (game, request) => {
    signal.throwIfAborted();
    if (hasLivePosition(game)) throw new LiveGameError();
    void noteHelp(game);
    const analysis = await analyse(game, request);
    signal.throwIfAborted();
    return analysis;
  };

export type Check = Finding[] | 'failed' | undefined;

/** Undefined while the engine works, and without a task. Another `attempt` checks again. */
export function useCheck(task: HomeworkTask | undefined, attempt = 0): Check {
  const subject = task && `${solutionDigest(task)} ${attempt}`;
  const [done, setDone] = useState<{ subject: string | undefined; check: Check } | undefined>(undefined);
  useEffect(() => {
    const stop = new AbortController();
    const show = (check: Check): void => void (stop.signal.aborted || setDone({ subject, check }));
    if (task) checkTask(searchUntil(stop.signal), task).then(show, () => show('failed'));
    return () => stop.abort();
  }, [subject]);
  return done?.subject === subject ? done?.check : undefined;
}

/** Checks a set's unchecked tasks one after another, and stores each verdict. Returns whether that is going on. */
export function useSetChecks(set: OwnSet): boolean {
  const task = set.tasks.find((candidate) => !verdictOn(set, candidate) && !touchesLiveGame(candidate));
  const check = useCheck(task);
  useEffect(() => {
    if (task && Array.isArray(check)) noteVerdict(set.id, task, verdictOf(check));
  }, [check]);
  return task !== undefined && check !== 'failed';
}
