import { expect, type Page } from '@playwright/test';
import { button } from './game';

export const PIN = '2468';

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
