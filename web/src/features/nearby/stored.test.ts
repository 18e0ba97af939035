import { expect, test, vi } from 'vitest';
import { readStored } from './stored';
import fixture from './stored-v1.fixture.json';

const store = (value: unknown): unknown => vi.stubGlobal('localStorage', { getItem: () => JSON.stringify(value) });

test('version 1 opens, and a damaged seat is not used', () => {
  store(fixture);
  expect(readStored()).toEqual(fixture);
  store({ ...fixture, seat: 'no key' });
  expect(readStored().seat).toBeNull();
});
