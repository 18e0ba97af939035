import { afterEach, expect, test, vi } from 'vitest';
import { readSettings } from './schema';
import fixture from './settings-v1.fixture.json';

const DEFAULT_SETTINGS = readSettings({});

async function openStore(text, setItem = vi.fn()) {
  vi.resetModules();
  vi.stubGlobal('localStorage', { getItem: () => text, setItem });
  return import('./store');
}

afterEach(() => vi.unstubAllGlobals());

test('settings stored by version 1 open whole', async () => {
  const { settings } = await openStore(JSON.stringify(fixture));
  expect({ version: 1, ...settings.value }).toEqual({ ...fixture, confirmMoves: true });
});

test('a damaged value costs only itself', () => {
  expect(readSettings({ wood: 'plastic', volume: 7, muted: 'yes', pieces: 'domed' })).toEqual({ ...DEFAULT_SETTINGS, pieces: 'domed' });
});

test.each(['{', 'null', '3', '"oak"', '[]', null])('the stored text %s gives the defaults', async (text) => {
  expect((await openStore(text)).settings.value).toEqual(DEFAULT_SETTINGS);
});

test('a change keeps what a later release stored', async () => {
  const setItem = vi.fn();
  const later = { version: 2, wood: 'teak', table: 'felt' };
  (await openStore(JSON.stringify(later), setItem)).changeSettings({ muted: true });
  expect(JSON.parse(setItem.mock.calls[0][1])).toEqual({ ...later, muted: true });
});

test('a change holds when storage is full', async () => {
  const { settings, changeSettings } = await openStore(null, () => {
    throw new Error('full');
  });
  changeSettings({ wood: 'oak' });
  expect(settings.value.wood).toBe('oak');
});
