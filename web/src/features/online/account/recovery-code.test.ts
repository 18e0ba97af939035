import { afterEach, expect, test, vi } from 'vitest';

const VERSION_1 = '{"format":1,"account":"ann","code":"ABCDE-FGHJK-MNPQR-STUVW"}';

function openTab(stored: Map<string, string> | undefined): Promise<typeof import('./recovery-code')> {
  vi.resetModules();
  vi.stubGlobal('addEventListener', vi.fn());
  vi.stubGlobal('localStorage', stored && { getItem: stored.get.bind(stored), setItem: stored.set.bind(stored), removeItem: stored.delete.bind(stored) });
  return import('./recovery-code');
}

afterEach(() => void vi.unstubAllGlobals());

test('a code outlasts a reload, for its own account alone, until it is forgotten', async () => {
  const stored = new Map<string, string>();
  (await openTab(stored)).holdRecoveryCode('ann', 'ABCDE-FGHJK-MNPQR-STUVW');
  expect(stored.get('dama.online.recovery')).toBe(VERSION_1);
  const reloaded = await openTab(stored);
  expect(['ann', 'bob'].map(reloaded.heldRecoveryCode)).toEqual(['ABCDE-FGHJK-MNPQR-STUVW', undefined]);
  reloaded.forgetRecoveryCode();
  expect(stored.size).toBe(0);
});

test('a code is shown even if storage is blocked', async () => {
  const tab = await openTab(undefined);
  tab.holdRecoveryCode('ann', 'CODE');
  expect(tab.heldRecoveryCode('ann')).toBe('CODE');
});
