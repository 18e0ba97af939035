// Runs the engine's work one piece after another, in the order asked.
import type { Game } from '../rules';
import { EngineWorker } from './engine-worker';
import type { Answers, Listeners, Run, Task } from './protocol';

export interface Watch extends Pick<Listeners, 'onProgress'> {
  /** Aborting stops the work at once, and rejects with the signal's reason. */
  signal?: AbortSignal;
}

/** The only worker that outlasts its work, so that an idle page holds one engine's memory. */
const resident = new EngineWorker();
let previous: Promise<unknown> = Promise.resolve();

function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const answer = previous.then(work);
  previous = answer.catch(() => undefined);
  return answer;
}

function runOn(worker: EngineWorker, game: Game, signal: AbortSignal | undefined): Run {
  const record = { variant: game.variant, startFen: game.startFen, moves: game.moves.map((move) => move.notation) };
  return <T extends Task>(task: T, listeners: Listeners = {}) => worker.perform({ ...record, task }, listeners, signal) as Promise<Answers[T['kind']]>;
}

export function enqueue<T extends Task>(game: Game, task: T, { signal, onProgress }: Watch = {}): Promise<Answers[T['kind']]> {
  return inTurn(() => runOn(resident, game, signal)(task, { onProgress }));
}

/** Lends `work` this many workers, of which only those that it uses start. Whatever it leaves running is stopped. */
export function enqueueOnPool<T>(game: Game, size: number, signal: AbortSignal, work: (workers: [Run, ...Run[]]) => Promise<T>): Promise<T> {
  return inTurn(async () => {
    signal.throwIfAborted();
    const over = new AbortController();
    signal.addEventListener('abort', () => over.abort(signal.reason), { signal: over.signal });
    const helpers = Array.from({ length: size - 1 }, () => new EngineWorker());
    try {
      return await work([runOn(resident, game, over.signal), ...helpers.map((helper) => runOn(helper, game, over.signal))]);
    } finally {
      over.abort();
      for (const helper of helpers) helper.stop();
    }
  });
}
