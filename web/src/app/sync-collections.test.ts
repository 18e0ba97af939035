import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { onDevice } from '../features/homework/test-examples';
import { idIn, mergeItems } from '../features/online/sync/items';
import { syncCollections } from './sync-collections';
import items from './sync-study-v1.fixture.json';
import first from './sync-v1.fixture.json';

test('format 1 of the items of drills, practice and homework opens whole', async () => {
  onDevice();
  expect((await mergeItems(syncCollections, items)).filter(({ problem }) => problem)).toEqual([]);
  for (const { key, value } of items) {
    const collection = syncCollections.find((known) => idIn(known, key))!;
    const [read] = await collection.read([idIn(collection, key)!]);
    expect({ ...read, format: 1 }, key).toEqual(JSON.parse(value));
  }
});

test('every kind of item is in a fixture', () => {
  const kinds = [...first.server, ...items].map(({ key }) => key.split('/')[0]);
  expect(syncCollections.map(({ name }) => name).filter((name) => !kinds.includes(name))).toEqual([]);
});
