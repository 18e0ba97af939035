import { expect } from '@playwright/test';
import { resolve } from 'node:path';
import { PNG } from 'pngjs';
import { beginAgainstComputer, boardFen, expectPlies, MY_TURN, playMove, resign, waitForPaint } from './play';
import { test, type Tab } from './tab';

const RECORD = resolve(import.meta.dirname, '../../../crates/rules/tests/records/turkish-windows-1254.pdn');

/** How many dark lines cross an empty rank of the first small board, which shows `fen`. A black man would hide one. */
async function thumbnailLines(tab: Tab, fen: string): Promise<number> {
  const rank = [4, 5, 1, 8].find((number) => !fen.includes(String(number)));
  const box = await tab.run(() => document.querySelector('.board-thumbnail .board-field').getBoundingClientRect().toJSON());
  const { data, width } = PNG.sync.read(Buffer.from(await tab.driver.screenshot()));
  const red = (x: number) => data[(Math.round(box.y + (box.height * (8.5 - rank)) / 8) * width + x) * 4];
  const files = [1, 2, 3, 4, 5, 6, 7].map((file) => Math.round(box.x + (box.width * file) / 8));
  return files.filter((x) => Math.min(red(x - 1), red(x), red(x + 1)) < Math.min(red(x - 3), red(x + 3)) - 12).length;
}

for (const browser of ['Firefox', 'WebKit'] as const) {
  test(`${browser} plays the computer, restarts, reviews and imports`, async ({ launch, baseURL }) => {
    const tab = await launch(browser);
    await tab.driver.goto(baseURL);

    await test.step('the Play tab', async () => {
      await tab.waitFor('.home-start');
      await waitForPaint(tab);
      await tab.photograph('home');
    });

    await test.step('a game, at which only Firefox is not asked to keep the storage', async () => {
      await tab.run(() => void (navigator.storage ??= {}, (navigator.storage.persist = async () => (window.asked = true))));
      await beginAgainstComputer(tab);
      expect(await tab.run(() => window.asked === true)).toBe(browser !== 'Firefox');
      await playMove(tab);
      await expectPlies(tab, 4);
      await tab.waitFor(MY_TURN);
      await tab.photograph('game');
    });

    await test.step('a restart', async () => {
      const fen = await boardFen(tab);
      await tab.driver.restart();
      await tab.driver.goto(baseURL);
      await tab.waitFor('.rows .board-thumbnail');
      await waitForPaint(tab);
      await expect.poll(() => thumbnailLines(tab, fen)).toBe(7);
      await tab.click('a.list-row-main[href^="#/game/"]');
      await expectPlies(tab, 4);
      expect(await boardFen(tab)).toBe(fen);
      await playMove(tab);
      await expectPlies(tab, 6);
      await resign(tab);
    });

    await test.step('a review', async () => {
      await tab.press('Review');
      await tab.waitFor('.review-chart');
      expect(await tab.run(() => document.querySelector('.review-summary').innerText)).toMatch(/\d+%/);
      await tab.photograph('review');
    });

    await test.step('an import', async () => {
      await tab.driver.goto(`${baseURL}#/import`);
      await tab.waitFor('input[type=file]');
      await tab.driver.chooseFile(RECORD);
      await tab.expectText('1 game imported');
      await tab.driver.goto(`${baseURL}#/games`);
      await tab.expectText('2 GAMES');
      await tab.photograph('games');
    });

    await test.step('no gap under a labelled control', async () => {
      await tab.driver.goto(`${baseURL}#/settings`);
      await tab.waitFor('.segmented legend.label');
      const gaps = await tab.run(() =>
        [...document.querySelectorAll('.segmented')].map((box) => box.getBoundingClientRect().bottom - box.lastChild.getBoundingClientRect().bottom),
      );
      expect(Math.max(...gaps)).toBeLessThan(1);
      await tab.photograph('settings');
    });
  });
}

test('Firefox and WebKit play each other online', async ({ launch, baseURL }) => {
  const [white, black] = [await launch('WebKit'), await launch('Firefox')];
  await white.driver.goto(`${baseURL}#/online/new`);
  await white.click('[aria-label=Options]');
  for (const name of ['White', 'Done', 'Get the link']) await white.press(name);
  await white.waitFor('.room-code b');
  await black.driver.goto(`${baseURL}#/room/${await white.run(() => document.querySelector('.room-code b').textContent)}`);
  await black.press('Join the game');

  for (const [tab, move] of [[white, 'e3-e4'], [black, 'e6-e5'], [white, 'e4xe6xe8']] as const) await playMove(tab, move);
  await expectPlies(black, 3);
  expect(await boardFen(black)).toBe(await boardFen(white));
  await resign(black);
  await white.expectText('You won');
  await Promise.all([white.photograph('webkit'), black.photograph('firefox')]);
});
