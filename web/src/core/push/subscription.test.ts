import { expect, test, vi } from 'vitest';
import fixture from './context-v1.fixture.json';
import { readContext } from './subscription';

test('version 1 of the worker’s context is found and opens whole', async () => {
  const match = vi.fn(async () => Response.json(fixture));
  vi.stubGlobal('caches', { match });
  expect(await readContext({ scope: 'https://dama.example/' })).toEqual(fixture);
  expect(match).toHaveBeenCalledWith('https://dama.example/push-context', { cacheName: 'dama-push' });
});
