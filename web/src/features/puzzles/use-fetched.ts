import { useEffect, useState } from 'preact/hooks';
import type { Fetched } from './catalogue';
import { t } from './messages';

/** For the app's error screen. With no name, the error reads as its message alone. */
export const notLoaded = (cause: unknown): Error => Object.assign(new Error(t('notLoaded'), { cause }), { name: '' });

/** The value, once it has arrived. A failure is thrown. */
export function useFetched<Value>(fetched: Fetched<Value>): Value | undefined {
  const [outcome, setOutcome] = useState<{ failure?: unknown }>({});
  const { value } = fetched;
  useEffect(() => {
    if (value === undefined) fetched.promise.then(() => setOutcome({}), (failure: unknown) => setOutcome({ failure }));
  }, [fetched]);
  if (outcome.failure) throw notLoaded(outcome.failure);
  return value;
}
