// The page's end of one worker.
import type { Job, Listeners, Reply } from './protocol';

/** Starts with its first job, and again with the next after it was stopped or has failed. */
export class EngineWorker {
  private worker: Worker | undefined;

  /** A searching worker reads no messages, and static hosts give it no shared memory: only ending it stops it. */
  stop(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }

  async perform(job: Job, { onProgress, onPlies }: Listeners, signal?: AbortSignal): Promise<unknown> {
    signal?.throwIfAborted();
    const running = (this.worker ??= new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
    const listening = new AbortController();
    const options = { signal: listening.signal };
    return new Promise((resolve, reject) => {
      const fail = (reason: unknown): void => {
        this.stop();
        reject(reason);
      };
      const onReply = ({ data }: MessageEvent<Reply>): void => {
        if ('progress' in data) onProgress?.(data.progress);
        else if ('plies' in data) onPlies?.(data.plies);
        else if ('answer' in data) resolve(data.answer);
        else fail(new Error(data.error));
      };
      running.addEventListener('message', onReply, options);
      running.addEventListener('error', (event) => fail(new Error(event.message ?? 'The engine did not load.')), options);
      signal?.addEventListener('abort', () => fail(signal.reason), options);
      running.postMessage(job);
    }).finally(() => listening.abort());
  }
}
