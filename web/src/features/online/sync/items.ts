// Between the server's items and the collections: merging one in, and deciding whether one must be sent.
import * as v from 'valibot';
import { SYNC_ITEM_BYTES, SYNC_KEY_BYTES, type SyncItem } from '../../../core/protocol/generated/wire';
import type { Collection } from '../../../core/storage/collection';
import { digest } from '../../../core/storage/digest';
import { canonical } from '../../../core/storage/join';
import { readRows, UNMERGED, type Problem, type Row } from './ledger';

const keyOf = ({ name }: Collection, id: string): string => `${name}/${id}`;
export const idIn = ({ name }: Collection, key: string): string | undefined => (key.startsWith(`${name}/`) ? key.slice(name.length + 1) : undefined);

const bytesOf = (text: string): number => new TextEncoder().encode(text).length;

/** A game's id may come from a file. One key that the server refuses would fail its whole upload. */
const isSendable = (key: string): boolean => bytesOf(key) <= SYNC_KEY_BYTES && !/[\p{Cc}\p{Cs}]/u.test(key);

function parse(text = ''): { format: number } | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return v.is(v.object({ format: v.number() }), value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** The row for an item that both sides have. */
export function settledRow(collection: Collection, { key, seq, value }: SyncItem): Row {
  return { id: key, seq, digest: digest(value), bytes: bytesOf(value), value: collection.marks ? undefined : value };
}

/** Merges the server's items into the device's, and returns their rows. One of a kind that this release lacks is `newer`. */
export async function mergeItems(collections: readonly Collection[], items: readonly SyncItem[]): Promise<Row[]> {
  const unmerged = ({ key, seq, value }: SyncItem, problem: Problem): Row => ({ id: key, seq, digest: '', bytes: bytesOf(value), value, problem });
  const rows = new Map(items.map((item) => [item.key, unmerged(item, 'newer')]));
  for (const collection of collections) {
    const readable = items.flatMap((item) => {
      const id = idIn(collection, item.key);
      const value = id === undefined ? undefined : parse(item.value);
      return id === undefined || (value?.format ?? 0) > collection.format ? [] : [{ item, id, value }];
    });
    const outcomes = readable.length > 0 ? await collection.merge(readable) : [];
    for (const [index, { item }] of readable.entries()) {
      const outcome = outcomes[index]!;
      rows.set(item.key, outcome === 'merged' ? settledRow(collection, item) : unmerged(item, outcome));
    }
  }
  return [...rows.values()];
}

export interface Outgoing {
  row: Row;
  value: string;
  bytes: number;
}

export const refusedRow = ({ row, value }: Outgoing, problem: 'full' | 'tooLarge', needs: number): Row => ({ ...row, problem, refused: { digest: digest(value), needs } });

/** Fields that a later release has put beside ours are sent back with them. */
const textOf = ({ format }: Collection, row: Row, value: object): string => canonical({ ...parse(row.value), ...value, format });

/** Storage may have lost some of what the server has, and sending the rest would take that from the account too. */
async function withServersItem(collection: Collection, id: string, row: Row, value: object): Promise<object | 'damaged' | undefined> {
  if (row.value === undefined || [row.digest, row.refused?.digest].includes(digest(textOf(collection, row, value)))) return value;
  const [outcome] = await collection.merge([{ id, value: parse(row.value) }]);
  return outcome === 'merged' ? (await collection.read([id]))[0] : undefined;
}

/** Compares the device's items with the server's. Returns those to send, and the rows of those whose problem has changed. */
export async function compareItems(collection: Collection, ids: readonly string[], freeBytes: number): Promise<{ outgoing: Outgoing[]; rows: Row[] }> {
  // The rows first, so that each value has taken in the item that its row names.
  const known = await readRows(ids.map((id) => keyOf(collection, id)));
  const values = await collection.read(ids);
  const [outgoing, rows]: [Outgoing[], Row[]] = [[], []];
  for (const [index, row] of known.entries()) {
    if (UNMERGED.some((problem) => problem === row.problem)) continue;
    const read = values[index];
    const own = typeof read === 'object' ? await withServersItem(collection, ids[index]!, row, read) : read;
    const value = typeof own === 'object' ? textOf(collection, row, own) : '';
    const [item, ownDigest] = [{ row, value, bytes: bytesOf(value) }, digest(value)];
    const needs = row.refused?.digest === ownDigest ? row.refused.needs : Math.max(0, item.bytes - row.bytes);
    if (own === undefined || ownDigest === row.digest) {
      if (row.problem) rows.push({ ...row, problem: undefined, refused: undefined });
    } else if (own === 'damaged' || !isSendable(row.id)) rows.push({ ...row, problem: 'damagedHere' });
    else if (item.bytes > SYNC_ITEM_BYTES) rows.push(refusedRow(item, 'tooLarge', needs));
    else if (needs > freeBytes) rows.push(refusedRow(item, 'full', needs));
    else outgoing.push(item);
  }
  return { outgoing, rows };
}
