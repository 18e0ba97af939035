import { expect, type Locator } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { playMove, square } from './board';
import { button, moveButtons, startGame } from './game';
import { test } from './unpainted';

const texts = (file: string): Record<string, string> => JSON.parse(readFileSync(new URL(`../src/locales/ar/${file}.json`, import.meta.url), 'utf8'));

async function expectLeftToRight(left: Locator, right: Locator): Promise<void> {
  expect((await left.boundingBox()).x).toBeLessThan((await right.boundingBox()).x);
}

test.use({ serviceWorkers: 'allow', viewport: { width: 390, height: 844 } });

test('Arabic runs right to left around the game, keeps its font offline, and takes a PIN in its own digits', async ({ page, context }) => {
  const fonts: string[] = [];
  context.on('request', (request) => /arabic.*\.woff2$/.test(request.url()) && fonts.push(request.url()));
  const keptFonts = (): Promise<number> =>
    page.evaluate(async () => (await (await caches.open((await caches.keys())[0])).keys()).filter(({ url }) => /arabic.*\.woff2$/.test(url)).length);

  await startGame(page, { clock: '30+0' });
  await playMove(page, 'a3-a4');
  await playMove(page, 'h6-h5');
  const game = page.url();
  await page.goto('./#/');
  await expect(page.getByText('Ready to play offline')).toBeVisible({ timeout: 60_000 });
  expect([fonts, await keptFonts()]).toEqual([[], 0]);
  await button(page, 'العربية').click();
  await expect.poll(keptFonts).toBe(2);

  await context.setOffline(true);
  await page.goto(game);
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
  await expect(moveButtons(page)).toHaveText(['a3-a4', 'h6-h5']);
  const loadedFaces = (): Promise<number> => page.evaluate(() => [...document.fonts].filter(({ family, status }) => family.includes('Arabic') && status === 'loaded').length);
  await expect.poll(loadedFaces).toBe(2);
  await expectLeftToRight(page.getByRole('heading', { level: 1 }), page.getByRole('link', { name: texts('ui').back }));
  await expectLeftToRight(square(page, 'a1'), square(page, 'h1'));
  await expectLeftToRight(moveButtons(page).first(), moveButtons(page).last());
  await expectLeftToRight(page.locator('.moves-previous'), page.locator('.moves-next'));
  await expectLeftToRight(button(page, texts('local').undo), button(page, texts('local').redo));
  await expect(page.getByRole('timer').first()).toHaveCSS('direction', 'ltr');

  const [parental, unlock] = [texts('parental'), texts('unlock')];
  await page.goto('./#/parental');
  await page.getByLabel(parental.newPin).fill('2468');
  await page.getByLabel(texts('limits').repeatPin).fill('٢٤٦٨');
  await button(page, parental.savePin).click();
  await button(page, parental.codeKept).click();
  await button(page, parental.lockNow).click();
  await page.getByLabel(unlock.pin, { exact: true }).fill('٢٤٦٨');
  await button(page, unlock.unlock).click();
  await expect(page.getByLabel(parental.dailyLimit)).toBeVisible();
});
