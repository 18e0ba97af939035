import { useLayoutEffect, useState } from 'preact/hooks';
import { SourceError } from './answer';

export interface Asked<Value> {
  /** Undefined until there is an answer to the present question. */
  value: Value | SourceError | undefined;
  retry: () => void;
}

/** Asks whenever `question` changes. When only `refresh` does, the last answer stays until the next one comes. */
export function useAsked<Value>(ask: (signal: AbortSignal) => Promise<Value>, question: string, refresh?: unknown): Asked<Value> {
  const [found, setFound] = useState<{ key: string; value: Value | SourceError } | undefined>(undefined);
  const [tries, setTries] = useState(0);
  const key = `${question} ${tries}`;
  const retry = (): void => setTries((last) => last + 1);
  // Before the frame is drawn, so that an answer from memory comes with its position.
  useLayoutEffect(() => {
    const stop = new AbortController();
    const { signal } = stop;
    const show = (value: Value | SourceError): void => void (signal.aborted || setFound({ key, value }));
    ask(signal).then(show, (error: unknown) => {
      const failure = error instanceof SourceError ? error : new SourceError(String(error));
      if (failure.remedy === 'retry') addEventListener('online', retry, { signal });
      show(failure);
    });
    return () => stop.abort();
  }, [key, refresh]);
  return { value: found?.key === key ? found.value : undefined, retry };
}
