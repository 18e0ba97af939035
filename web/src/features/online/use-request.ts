import { useEffect, useState } from 'preact/hooks';
import { isOffline, isRefusal } from '../../core/protocol/refusal';
import { channel } from './connection';

export interface Result<Value> {
  value?: Value;
  error?: unknown;
  /** Comes with an error that may pass. */
  retry?: () => void;
}

export const mayPass = (error: unknown): boolean => (['offline', 'rateLimited', 'serverFull', 'storageUnavailable'] as const).some((code) => isRefusal(error, code));

/** Asks the server, and again when `key` changes or the link returns. An answer is kept while the same thing is asked again. */
export function useRequest<Value>(ask: () => Promise<Value>, key: string, refresh?: unknown): Result<Value> {
  const [result, setResult] = useState<Result<Value> & { key?: string }>({});
  const [tries, setTries] = useState(0);
  const retry = (): void => {
    setResult({});
    setTries((last) => last + 1);
  };
  useEffect(() => {
    let latest = true;
    ask().then(
      (value) => latest && setResult({ key, value }),
      (error: unknown) => latest && setResult((known) => (known.key === key && known.value !== undefined && isOffline(error) ? known : { key, error, retry: mayPass(error) ? retry : undefined })),
    );
    return () => void (latest = false);
  }, [key, refresh, tries, channel.connected.value]);
  return result.key === key ? result : {};
}
