import { signal } from '@preact/signals';
import type * as v from 'valibot';
import { readChecked, writeLocal } from './local';

export interface StoredSignal<Value> {
  readonly value: Value | undefined;
  /** It holds in this tab even if storage is full. */
  store: (next: Value | undefined) => void;
}

/** A value in local storage, which follows the changes that other tabs make. */
export function storedSignal<Schema extends v.GenericSchema>(key: string, schema: Schema): StoredSignal<v.InferInput<Schema>> {
  const current = signal(readChecked(key, schema));
  const reload = (): void => void (current.value = readChecked(key, schema));
  addEventListener('storage', (event) => (event.key === key || event.key === null) && reload());
  // A page that comes back from the browser's history has missed the events.
  addEventListener('pageshow', (event) => event.persisted && reload());
  return {
    get value() {
      return current.value;
    },
    store(next) {
      writeLocal(key, next);
      current.value = next;
    },
  };
}
