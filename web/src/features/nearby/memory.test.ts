import { expect, test, vi } from 'vitest';
import { recall } from './memory';
import fixture from './memory-v1.fixture.json';

const store = (value: unknown): unknown => vi.stubGlobal('localStorage', { getItem: () => JSON.stringify(value) });

test('version 1 opens, and a damaged seat is not used', () => {
  store(fixture);
  expect(recall()).toEqual(fixture);
  store({ ...fixture, seat: 'no key' });
  expect(recall().seat).toBeNull();
});
