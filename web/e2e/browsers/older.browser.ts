import { expect } from '@playwright/test';
import { startStaticHost } from '../static-host';
import { beginAgainstComputer, resign, waitForPaint } from './play';
import { test as base } from './tab';

const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  serve: async ({}, use) => {
    const hosts = [];
    await use(async (edit) => hosts[hosts.push(await startStaticHost(edit)) - 1]);
    for (const host of hosts) host.stop();
  },
});

/** Some of what came after Safari 15.4. Types cannot keep these out of libraries, or tell the age of a DOM interface. */
const NEWER = [
  ...['toSorted', 'toReversed', 'toSpliced', 'with'].map((name) => `Array.prototype.${name}`),
  'Array.fromAsync', 'Object.groupBy', 'Map.groupBy', 'Promise.withResolvers', 'AbortSignal.timeout', 'AbortSignal.any', 'URL.canParse',
  ...['OffscreenCanvas', 'CompressionStream', 'DecompressionStream', 'Iterator'].map((name) => `self.${name}`),
];

/** Takes from every script, in the page and the workers, and from every style sheet, what Safari 15.4 lacks. */
function asInSafari15(name: string, text: string): string {
  const withoutCss = text.replaceAll(/cqmin|container-type|@container|subgrid|color-mix|\blight-dark(?=\()/g, '$&-unknown');
  if (name.endsWith('.css')) return withoutCss;
  expect(text, `${name} has no lookbehind`).not.toMatch(/\(\?<[=!]/);
  return `if (!self.aged) { self.aged = true; ${NEWER.map((path) => `delete ${path};`).join('')} }\n${withoutCss}`;
}

test('WebKit with no SIMD, and without what else Safari 15.4 lacks, plays and reviews', async ({ launch, serve }) => {
  const host = await serve(asInSafari15);
  const tab = await launch('WebKit', { JSC_useWasmSIMD: '0' });
  await tab.driver.goto(host.url);
  await tab.expectText('Online play needs a Dama server');
  await tab.expectText('Ready to play offline');
  await beginAgainstComputer(tab);
  await waitForPaint(tab);
  const [board, page] = await tab.run(() => [document.querySelector('.board').clientWidth, innerWidth]);
  expect(board / page).toBeGreaterThan(0.9);
  expect(board / page).toBeLessThanOrEqual(1);
  await tab.click('.board [data-square=h3]');
  await tab.photograph('game');
  await resign(tab);
  await tab.press('Review');
  await tab.waitFor('.review-chart');
  await tab.photograph('review');
  await tab.driver.goto(`${host.url}#/games`);
  await tab.expectText('1 GAME');

  const engines = host.requests.flatMap(({ path }) => /(engine\w*)_bg/.exec(path)?.[1] ?? []);
  expect(new Set(engines)).toEqual(new Set(['engine']));
});

test('WebKit with WebAssembly switched off is told so, in either language', async ({ launch, baseURL }) => {
  const tab = await launch('WebKit', { JSC_useWasm: '0' });
  await tab.driver.goto(baseURL);
  await tab.expectText('WebAssembly is switched off');
  expect(await tab.count('#app *')).toBe(0);
  await tab.photograph('english');
  await tab.run(() => localStorage.setItem('dama.language', 'tr'));
  await tab.driver.goto(`${baseURL}?again`);
  await tab.expectText('WebAssembly kapalı');
});
