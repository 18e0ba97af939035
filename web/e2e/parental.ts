import { expect, type Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { button } from './game';

export const PIN = '2468';
const { 'dama.parental': LOCK } = JSON.parse(readFileSync(new URL('../src/shared/limits/storage-v1.fixture.json', import.meta.url), 'utf8'));

export async function chooseNewPin(page: Page, pin: string, again = pin): Promise<void> {
  await page.getByLabel('New PIN').fill(pin);
  await page.getByLabel('The same PIN again').fill(again);
  await button(page, 'Save the PIN').click();
}

export async function keepRecoveryCode(page: Page): Promise<string> {
  const code = await page.locator('.recovery-code').innerText();
  await button(page, 'I have written it down').click();
  return code;
}

/** Turns parental controls on, and leaves their screen unlocked. Returns the recovery code. */
export async function setUpLock(page: Page): Promise<string> {
  await page.goto('./#/parental');
  await chooseNewPin(page, PIN);
  return keepRecoveryCode(page);
}

export async function enterPin(page: Page, pin: string): Promise<void> {
  await page.getByLabel('PIN', { exact: true }).fill(pin);
  await button(page, 'Unlock').click();
}

export async function expectUnlocked(page: Page): Promise<void> {
  await expect(page.getByLabel('Daily limit')).toBeVisible();
}

/** An hour has been played, and the daily limit is this much more. */
export function leaveMinutes(page: Page, minutes: number): Promise<void> {
  const lock = { ...LOCK, rules: { dailyMinutes: 60 + minutes, online: 'on', chat: 'on', bluetooth: true }, clockTrustedAt: 0, freeUntil: undefined };
  // Under a far day, so that midnight cannot reset it.
  const usage = { day: 1e6, usedMs: 60 * 60_000, countedUntil: 0 };
  return page.evaluate((stored) => {
    for (const [key, value] of Object.entries(stored)) localStorage.setItem(key, JSON.stringify(value));
    dispatchEvent(new StorageEvent('storage', { key: 'dama.parental' }));
  }, { 'dama.parental': lock, 'dama.parental.usage': usage });
}
