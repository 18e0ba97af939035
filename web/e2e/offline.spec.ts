import { test as base, expect, type Page } from '@playwright/test';
import { expectAccessible } from './accessibility';
import { playMove } from './board';
import { button, link, moveButtons, playMoves, startGame } from './game';
import { startStaticHost } from './static-host';

const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const host = await startStaticHost();
    await use(host);
    host.stop();
  },
  baseURL: ({ host }, use) => use(host.url),
});

for (const kind of [base, test]) kind.use({ serviceWorkers: 'allow' });

async function visitOnce(page: Page): Promise<void> {
  await page.goto('./');
  await expect(page.getByText('Ready to play offline')).toBeVisible({ timeout: 60_000 });
}

const cacheCount = (page: Page) => page.evaluate(async () => (await caches.keys()).length);

base('served by the binary, the app can be installed and knows that it has a server', async ({ page, context }) => {
  await visitOnce(page);
  const browser = await context.newCDPSession(page);
  const { installabilityErrors } = await browser.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  await expect(page.locator('.app-status')).toHaveText('Ready to play offline');

  await page.evaluate(() => dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt: () => (document.title = 'asked') })));
  await expectAccessible(page);
  await button(page, 'Install Dama').click();
  await expect(page).toHaveTitle('asked');
});

test('a static host under a sub-path says that online play needs a server, and after one visit is not needed', async ({ page, context, host }) => {
  await visitOnce(page);
  await expect(page.getByText('Online play needs a Dama server')).toBeVisible();
  await page.close();
  host.stop();
  await context.setOffline(true);

  const offline = await context.newPage();
  await offline.goto('./?from=a-link');
  await expect(offline.getByText('No connection')).toBeVisible();
  await startGame(offline, { level: 5, color: 'White' });
  await playMove(offline, 'a3-a4');
  await expect(moveButtons(offline)).toHaveCount(2);
});

test('a language that was never used can be chosen offline', async ({ page, context, host }) => {
  await visitOnce(page);
  host.stop();
  await context.setOffline(true);
  await button(page, 'Türkçe').click();
  await link(page, 'Kurallar').click();
  await expect(page.getByRole('heading', { name: 'Kurallar' })).toBeVisible();
});

test('an update leaves a game and an old tab alone, and is there after a reload', async ({ page, context, host }) => {
  await visitOnce(page);
  await startGame(page);
  await playMove(page, 'a3-a4');

  host.deployNextBuild();
  const other = await context.newPage();
  await other.goto('./');
  await button(other, 'Start it').click({ timeout: 60_000 });
  await expect(other.locator('html')).toHaveAttribute('data-build', 'next');
  await expect(other.getByText('Ready to play offline')).toBeVisible();
  await other.close();

  // The host no longer has the old build's chunks, and this tab has not loaded those of the editor yet.
  await playMoves(page, 'h6-h5');
  await link(page, 'Home').click();
  await link(page, 'Position editor').click();
  await expect(page.getByRole('heading', { name: 'Position editor' })).toBeVisible();
  await expect(page.locator('html')).not.toHaveAttribute('data-build');
  expect(await cacheCount(page)).toBe(2);

  await page.goto('./#/');
  await button(page, 'Start it').click();
  await expect(page.locator('html')).toHaveAttribute('data-build', 'next');
  await page.getByRole('link', { name: 'Continue' }).click();
  await expect(moveButtons(page)).toHaveCount(2);
  await expect.poll(() => cacheCount(page)).toBe(1);
});
