import { useEffect, useState } from 'preact/hooks';
import { isOffline } from '../../core/protocol/refusal';
import { channel } from './connection';

export interface Answer<Value> {
  value?: Value;
  error?: unknown;
}

/** Asks the server, and again when `key` changes or the link returns. An answer is kept while the same thing is asked again. */
export function useAnswer<Value>(ask: () => Promise<Value>, key: string, again?: unknown): Answer<Value> {
  const [answer, setAnswer] = useState<Answer<Value> & { key?: string }>({});
  useEffect(() => {
    let latest = true;
    ask().then(
      (value) => latest && setAnswer({ key, value }),
      (error: unknown) => latest && setAnswer((known) => (known.key === key && isOffline(error) ? known : { key, error })),
    );
    return () => void (latest = false);
  }, [key, again, channel.connected.value]);
  return answer.key === key ? answer : {};
}
