import { expect, type Page } from '@playwright/test';
import { centreOf } from './board';
import { layoutFaults } from './layout';
import { PASSWORD } from './online';
import { fixDailyPuzzle } from './puzzles';
import { databaseV1, seedDatabase } from './stored';
import { test } from './unpainted';

const local = { ...databaseV1.games[0], name: '', source: 'local', white: {}, black: {}, undone: [], partial: [], orientation: 'white', result: undefined };
const timed = {
  ...local,
  id: 'timed',
  variant: 'dameo-diagonal',
  startFen: 'W:Wa1,b2,d4:Bd5,d7,d8,h8',
  moves: ['d4xd6', 'd7xd5'],
  clock: { initialMs: 1_800_000, incrementMs: 0, afterPlyMs: [1_800_000, 1_790_000], spentMs: 0 },
};
const reviewed = {
  ...local,
  id: 'reviewed',
  variant: 'turkish',
  startFen: 'B:Wc2,c3,c4:Bc6,d7,e5',
  moves: ['e5-e4', 'c2-b2'],
  black: { level: 8 },
  result: { winner: 'black', reason: 'resignation' },
};
const GAMES = [
  { ...timed, black: { level: 8 } },
  { ...timed, id: 'facing', faceToFace: true },
  { ...timed, id: 'faced', faceToFace: true, result: { winner: 'black', reason: 'timeout' } },
  reviewed,
];

/** An address, something that shows once its screen is whole, and the buttons that lead on to other states of it. */
const SCREENS: [address: string, ready: string, ...buttons: string[]][] = [
  ['', '.home-start', '.home-start .icon-button', '.dialog-close', 'button.list-row-main'],
  ['learn', '.list-row'],
  ['me', '.rating-plates'],
  ['new?variant=dameo-diagonal', '.setup'],
  ['game/timed', '.toolbar', '.game-header button:last-of-type'],
  ['game/facing', '.toolbar'],
  ['game/faced', '.result'],
  ['game/reviewed', '.result'],
  ['review/reviewed', '.review-chart', '.remark .button', '.remark .button'],
  ['analysis?variant=turkish&fen=W:WKa2,Kb8:BKe6&moves=a2-a1', '.best-lines li', '.toolbar button:last-child', 'dialog label:last-child input'],
  ['analyses', '.list-row'],
  ['puzzles', '.puzzle-figures'],
  ['lessons', '[data-done]'],
  ['lessons/dameo/twoKings', '.remark', '.game-header button'],
  ['lessons/dameo/combination', '.remark', '[data-square=c3]', '[data-square=d4]'],
  ['games', '.game-row'],
  ['import', 'textarea'],
  ['backup', '.card'],
  ['statistics', '.card'],
  ['editor', '.editor', '.toolbar button:last-child'],
  ['rules', '.topic'],
  ['settings', '.settings'],
  ['parental', '.card'],
  ['nearby', '.table', '.table-start .icon-button'],
  ['online', '.lobby-dials', '.lobby-dials button:last-child'],
  ['online/new', '.table', '.table-start .icon-button'],
  ['online/account', '.rows'],
  ['online/leaderboard', '.segmented'],
];

async function seed(page: Page): Promise<void> {
  await seedDatabase(page, { ...databaseV1, games: [...databaseV1.games, ...GAMES] });
}

for (const locale of ['tr-TR', 'en-GB', 'ar']) {
  test.describe(locale, () => {
    test.use({ locale, viewport: { width: 320, height: 568 }, colorScheme: locale === 'tr-TR' ? 'dark' : 'light' });

    test('at 320 px no screen is too wide, and no text is cut or runs into another', async ({ page }) => {
      // As long as a name may be, in the widest letters, and new to the server.
      const name = Array.from({ length: 20 }, () => (Math.random() < 0.5 ? 'W' : 'M')).join('');
      await expect(await page.request.post('./api/register', { data: { name, password: PASSWORD } })).toBeOK();
      await seed(page);
      const faults: string[] = [];
      for (const [address, ready, ...buttons] of [...SCREENS, [`online/player/${name}`, '.empty']]) {
        // By way of a screen with next to nothing on it, so that `ready` cannot match the screen before.
        await page.goto('./#/nowhere');
        await expect(page.locator('.screen-header + .empty [href="#/"]')).toBeVisible();
        await page.goto(`./#/${address}`);
        await expect(page.locator(ready).first(), address).toBeVisible();
        for (const selector of [undefined, ...buttons]) {
          if (selector) await page.locator(selector).first().click();
          faults.push(...(await layoutFaults(page)).map((fault) => `#/${address}: ${fault}`));
        }
      }
      await fixDailyPuzzle(page);
      await page.goto('./#/puzzles');
      await page.locator('a[href$=daily]').click();
      await expect(page.locator('.toolbar')).toBeVisible();
      faults.push(...(await layoutFaults(page)).map((fault) => `a puzzle: ${fault}`));
      expect([...new Set(faults)]).toEqual([]);
    });
  });
}

test('the review’s chart is clear of the board on short phones', async ({ page }) => {
  await seed(page);
  await page.goto('./#/review/reviewed');
  await page.getByRole('slider').fill('2');
  for (const [width, height] of [[320, 568], [375, 553], [360, 640], [390, 664], [390, 720], [390, 844]]) {
    await page.setViewportSize({ width, height });
    await expect(page.locator('.review-chart'), `${width}x${height}`).toBeInViewport({ ratio: 0.99 });
    const [board, chart] = [await page.locator('.board').boundingBox(), await page.locator('.review-chart').boundingBox()];
    expect(chart.y, `${width}x${height}`).toBeGreaterThanOrEqual(board.y + board.height);
    for (const part of ['.remark', '.moves-next']) await expect(page.locator(part), `${part} at ${width}x${height}`).toBeInViewport({ ratio: 0.99 });
  }
});

test('in dark mode, Black’s piece beside the name has a light rim', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await seed(page);
  await page.goto('./#/game/facing');
  await expect(page.locator('.player .board-black')).toHaveCSS('filter', /^drop-shadow\(rgb\(240, 214, 172\)/);
});

test.describe('on a touch screen', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test('a swipe from the settings’ preview scrolls, and the browser’s bars take the chosen theme', async ({ page, context }) => {
    await page.goto('./#/settings');
    const [x, y] = await centreOf(page, 'd3');
    const browser = await context.newCDPSession(page);
    await browser.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
    for (const up of [30, 80, 150]) await browser.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ x, y: y - up }] });
    await browser.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);

    const colors = () => page.locator('meta[name=theme-color]').evaluateAll((metas) => metas.map((meta) => meta.content));
    const [light, dark] = await colors();
    const themes = page.getByRole('group', { name: 'Theme' }).getByRole('radio');
    for (const [index, expected] of [[2, [dark, dark]], [1, [light, light]], [0, [light, dark]]]) {
      await themes.nth(index).check();
      expect(await colors()).toEqual(expected);
    }
  });
});
