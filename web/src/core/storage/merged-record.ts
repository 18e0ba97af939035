// Progress in `localStorage` that is only ever added to, by this tab, another, a backup or sync.
import { isSame } from './join';
import { readRecord, writeLocal } from './local';

export interface MergedRecord<Value> {
  read: () => Value;
  /** Returns whether storage holds it all. What it would not take lasts until the page closes, and is offered again with the next. */
  add: (change: Value) => boolean;
}

/** `fieldsOf` gives the fields to store. Others, which a later release may have added, are kept. */
export function mergedRecord<Value>(key: string, parse: (stored: unknown) => Value, merge: (a: Value, b: Value) => Value, fieldsOf: (value: Value) => object): MergedRecord<Value> {
  let unstored: Value | undefined;
  const readStored = (): Value => parse(readRecord(key));
  const read = (): Value => (unstored ? merge(readStored(), unstored) : readStored());
  const add = (change: Value): boolean => {
    const next = merge(read(), change);
    if (!isSame(readStored(), next)) writeLocal(key, { ...readRecord(key), ...fieldsOf(next) });
    unstored = isSame(readStored(), next) ? undefined : next;
    return !unstored;
  };
  return { read, add };
}
