import { expect, test, vi } from 'vitest';
import { lastSetup } from './setup';

const DEFAULTS = { variant: 'turkish', opponent: 'computer', level: 2, color: 'white', time: 'none', faceToFace: false };

function read(stored: unknown): unknown {
  vi.stubGlobal('localStorage', { getItem: () => JSON.stringify(stored) });
  return lastSetup();
}

test('the choices stored by version 1 open whole', () => {
  const setup = { variant: 'dameo', opponent: 'friend', level: 7, color: 'random', time: '5+3', faceToFace: true };
  expect(read({ format: 1, ...setup })).toEqual(setup);
});

test('a missing or damaged choice costs only itself', () => {
  expect(read({ format: 1, variant: 'chess', level: 9, time: '5+3' })).toEqual({ ...DEFAULTS, time: '5+3' });
});

test.each([null, 3, 'dameo', [[]]])('%j gives the defaults', (stored) => expect(read(stored)).toEqual(DEFAULTS));
