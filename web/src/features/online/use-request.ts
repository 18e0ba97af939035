import { useEffect, useState } from 'preact/hooks';
import { isOffline } from '../../core/protocol/refusal';
import { channel } from './connection';

export interface Result<Value> {
  value?: Value;
  error?: unknown;
}

/** Asks the server, and again when `key` changes or the link returns. An answer is kept while the same thing is asked again. */
export function useRequest<Value>(ask: () => Promise<Value>, key: string, refresh?: unknown): Result<Value> {
  const [result, setResult] = useState<Result<Value> & { key?: string }>({});
  useEffect(() => {
    let latest = true;
    ask().then(
      (value) => latest && setResult({ key, value }),
      (error: unknown) => latest && setResult((known) => (known.key === key && isOffline(error) ? known : { key, error })),
    );
    return () => void (latest = false);
  }, [key, refresh, channel.connected.value]);
  return result.key === key ? result : {};
}
