import { afterEach, expect, test, vi } from 'vitest';
import fixture from './player-v1.fixture.json';

const CHILD = { id: 'c', kind: 'registered', name: 'Can', ratings: [], child: { online: 'on', chat: 'presets' } };

/** As after a reload, with no network. */
async function openPage(stored: Record<string, unknown>) {
  vi.resetModules();
  vi.stubGlobal('addEventListener', vi.fn());
  vi.stubGlobal('document', { addEventListener: vi.fn() });
  vi.stubGlobal('localStorage', {
    getItem: (key) => JSON.stringify(stored[key]),
    setItem: (key, text) => (stored[key] = JSON.parse(text)),
    removeItem: (key) => delete stored[key],
  });
  return { ...(await import('./index')), ...(await import('./player')) };
}

afterEach(() => vi.unstubAllGlobals());

test('a child’s account limits chat across reloads, until another account is known', async () => {
  const stored = {};
  (await openPage(stored)).rememberAccount(CHILD);
  const page = await openPage(stored);
  expect([page.chat.value, page.deviceLimits.value.chat]).toEqual(['presets', 'on']);
  page.rememberAccount({ ...CHILD, kind: 'guest', child: null });
  expect([page.chat.value, stored]).toEqual(['on', {}]);
});

test('what format 1 stored opens', async () => {
  const { onlinePlay, deviceLimits } = await openPage(fixture);
  expect([onlinePlay.value, deviceLimits.value]).toEqual(['private', { online: 'on', chat: 'presets' }]);
});
