import { test as base, expect, type Page } from '@playwright/test';
import { WHOLE_BROWSER } from '../playwright.config';
import { expectAccessible } from './accessibility';
import { playMove } from './board';
import { button, link, moveButtons, playMoves, startGame, tab } from './game';
import { startStaticHost } from './static-host';
import { openScreen, playComputer, RELEASE_1_LINKS } from './tabs';

const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const host = await startStaticHost();
    await use(host);
    host.stop();
  },
  baseURL: ({ host }, use) => use(host.url),
});

for (const kind of [base, test]) kind.use({ ...WHOLE_BROWSER, serviceWorkers: 'allow' });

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

test('under a sub-path the app can be installed, asks for nothing outside it, and copies one engine', async ({ page, context, host }) => {
  await visitOnce(page);
  const browser = await context.newCDPSession(page);
  const { installabilityErrors } = await browser.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  const { manifest } = await browser.send('Page.getAppManifest');
  expect([manifest.scope, manifest.startUrl]).toEqual([host.url, host.url]);
  const touchIcon = await page.locator('link[rel=apple-touch-icon]').evaluate((icon) => icon.href);
  for (const address of [touchIcon, ...manifest.icons.map(({ url }) => url)]) {
    expect((await fetch(address)).headers.get('content-type'), address).toBe('image/png');
  }
  const missing = host.requests.filter(({ found }) => !found).map(({ path }) => path);
  expect(new Set(missing)).toEqual(new Set([new URL('healthz', host.url).pathname]));
  expect(host.requests.flatMap(({ path }) => /(engine\w*)_bg/.exec(path)?.[1] ?? [])).toEqual(['engine_simd']);
});

test('under a sub-path every screen opens, and a game is imported and reviewed', async ({ page }) => {
  const errors: Error[] = [];
  page.on('pageerror', (error) => errors.push(error));
  await page.goto('./');
  await expect(playComputer(page)).toBeVisible();
  for (const address of RELEASE_1_LINKS) {
    await page.goto('about:blank');
    await page.goto(`./#/${address}`);
    await expect(page.getByRole('heading', { level: 1 }), address).not.toHaveText('This screen could not open');
  }
  await page.goto('./#/import');
  await page.getByRole('textbox').fill('[GameType "30"]\n1. e3-e4 e6-e5 2. e4xe8 1-0');
  await button(page, 'Import').click();
  await link(page, 'Open the game').click();
  await link(page, 'Review').click();
  await expect(page.getByRole('region', { name: 'White’s play' })).toBeVisible({ timeout: 60_000 });
  expect(errors).toEqual([]);
});

test('a language that was never used can be chosen offline', async ({ page, context, host }) => {
  await visitOnce(page);
  host.stop();
  await context.setOffline(true);
  await button(page, 'Türkçe').click();
  await openScreen(page, 'Öğren', 'Kurallar');
  await expect(page.getByRole('heading', { name: 'Kurallar', exact: true })).toBeVisible();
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
  await link(page, 'Back').click();
  await openScreen(page, 'Games', 'Position editor');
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

const cachedText = (page: Page, address: string) => page.evaluate(async (url) => (await caches.match(url))?.text(), address);
const anotherBuildsPage = (page: Buffer): string => String(page).replace(/assets\/index-/g, 'assets/index-other-');

/** The state in which a try ends: the one under way, or else a new one. */
const tryToCopy = (page: Page) =>
  page.evaluate(async () => {
    const { installing } = await navigator.serviceWorker.register('./sw.js');
    await new Promise((resolve) => installing.addEventListener('statechange', resolve));
    return installing.state;
  });

test('nothing of another build is kept, and the copy is tried again until it is whole', async ({ page, host }) => {
  await page.clock.install();
  host.alter((name, content) => (name.includes('EditorScreen') ? `${content} ` : content));
  await page.goto('./');
  await expect(playComputer(page)).toBeVisible();
  await page.clock.fastForward(3000);
  expect(await tryToCopy(page)).toBe('redundant');
  host.alter((name, content) => (name === 'index.html' ? anotherBuildsPage(content) : content));
  expect(await tryToCopy(page)).toBe('redundant');
  expect(await cachedText(page, host.url)).toBeUndefined();

  // A host may add to the page, and its owner may change the manifest.
  host.alter((name, content) => (['index.html', 'manifest.webmanifest'].includes(name) ? `${content}\n\n` : content));
  const readyAfterAMinute = async () => (await page.clock.fastForward(60_000), page.getByText('Ready to play offline').isVisible());
  await expect.poll(readyAfterAMinute, { timeout: 60_000 }).toBe(true);
  expect(await cachedText(page, `${host.url}manifest.webmanifest`)).toBeUndefined();
});

test('a visitor whose copy has another build’s page gets the app back with the next release', async ({ page, host }) => {
  await visitOnce(page);
  const broken = anotherBuildsPage(await cachedText(page, host.url));
  await page.evaluate(async (text) => {
    const cache = await caches.open((await caches.keys())[0]);
    await cache.put('./', new Response(text, { headers: { 'content-type': 'text/html' } }));
  }, broken);
  await page.reload();
  await expect(page.locator('#app')).toBeEmpty();

  host.deployNextBuild();
  // The browser does this by itself, some time after a page load.
  await page.evaluate(async () => {
    await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) => navigator.serviceWorker.addEventListener('controllerchange', resolve));
  });
  await page.reload();
  await expect(playComputer(page)).toBeVisible();
});

base.describe('with no offline copy yet', () => {
  base.use({ serviceWorkers: 'block' });

  base('a screen that cannot be fetched says so plainly, and opens once the network is back', async ({ page, context }) => {
    await page.goto('./');
    await expect(playComputer(page)).toBeVisible();
    await tab(page, 'Games').click();
    await link(page, 'Position editor').waitFor();
    await context.setOffline(true);
    await link(page, 'Position editor').click();
    await button(page, 'Try again').click();
    await expect(page.getByRole('main')).toHaveText(/^This screen could not openYour games are safe[^:/]*There is still no connection\.$/);
    await context.setOffline(false);
    await button(page, 'Try again').click();
    await expect(page.locator('.editor')).toHaveCSS('display', 'grid');
  });
});
