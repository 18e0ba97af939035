import type { Analysis } from '../../generated/wasm/engine';
import type { Game } from '../rules';
import type { Answers, Job, Reply, Task } from './protocol';

export interface Watch {
  /** Aborting stops the work at once, and rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Called after each iteration of a search. */
  onProgress?: (analysis: Analysis) => void;
  /** Called during a review, with the share that is done. */
  onDone?: (share: number) => void;
}

let worker: Worker | undefined;
let previous: Promise<unknown> = Promise.resolve();

/** A searching worker reads no messages, and static hosts give it no shared memory: only ending it stops it. */
function discardWorker(): void {
  worker?.terminate();
  worker = undefined;
}

function perform(job: Job, { signal, onProgress, onDone }: Watch): Promise<unknown> {
  signal?.throwIfAborted();
  const running = (worker ??= new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
  const listening = new AbortController();
  const options = { signal: listening.signal };
  return new Promise((resolve, reject) => {
    const fail = (reason: unknown): void => {
      discardWorker();
      reject(reason);
    };
    const onReply = ({ data }: MessageEvent<Reply>): void => {
      if ('progress' in data) onProgress?.(data.progress);
      else if ('done' in data) onDone?.(data.done);
      else if ('answer' in data) resolve(data.answer);
      else fail(new Error(data.error));
    };
    running.addEventListener('message', onReply, options);
    running.addEventListener('error', (event) => fail(new Error(event.message ?? 'The engine did not load.')), options);
    signal?.addEventListener('abort', () => fail(signal.reason), options);
    running.postMessage(job);
  }).finally(() => listening.abort());
}

/** Tasks run one after another, in the order asked. */
export function enqueue<T extends Task>(game: Game, task: T, watch: Watch = {}): Promise<Answers[T['kind']]> {
  const job = { variant: game.variant, startFen: game.startFen, moves: game.moves.map((move) => move.notation), task };
  const answer = previous.then(() => perform(job, watch));
  previous = answer.catch(() => undefined);
  return answer as Promise<Answers[T['kind']]>;
}
