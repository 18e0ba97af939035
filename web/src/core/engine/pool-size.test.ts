import { afterEach, expect, test, vi } from 'vitest';
import { poolSize } from './pool-size';

afterEach(() => vi.unstubAllGlobals());

test.each([
  ['a laptop', { hardwareConcurrency: 4 }, false, 4],
  ['a workstation', { hardwareConcurrency: 64, deviceMemory: 32 }, false, 8],
  ['a phone', { hardwareConcurrency: 8, deviceMemory: 8 }, true, 2],
  ['a phone with little memory', { hardwareConcurrency: 8, deviceMemory: 0.5 }, true, 1],
  ['a browser that tells nothing', {}, false, 1],
])('the pool of %s', (_, navigator, touch, size) => {
  vi.stubGlobal('navigator', navigator);
  vi.stubGlobal('matchMedia', () => ({ matches: touch }));
  expect(poolSize()).toBe(size);
});
