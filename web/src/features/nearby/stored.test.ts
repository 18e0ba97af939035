import { expect, test, vi } from 'vitest';
import hosted from './hosted-v1.fixture.json';
import { readHosted, readStored } from './stored';
import fixture from './stored-v1.fixture.json';

const store = (value: unknown): unknown => vi.stubGlobal('localStorage', { getItem: () => JSON.stringify(value) });

test('version 1 opens, and a damaged seat is not used', () => {
  store(fixture);
  expect(readStored()).toEqual(fixture);
  store({ ...fixture, seat: 'no key' });
  expect(readStored().seat).toBeNull();
});

test('a hosted game of version 1 opens, and one of a later version is not used', () => {
  store(hosted);
  expect(readHosted()).toEqual(hosted);
  store({ ...hosted, format: 2 });
  expect(readHosted()).toBeUndefined();
});
