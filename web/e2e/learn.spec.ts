import { expect } from '@playwright/test';
import { expectAccessible } from './accessibility';
import { boardFen, playMove, tapSquares, waitForTurn } from './board';
import { button, link, tab } from './game';
import { test } from './unpainted';

test('the Learn tab leads from lesson to lesson, and Back returns to it with the progress', async ({ page }) => {
  await page.goto('./#/learn');
  await page.getByRole('radio', { name: 'Dameo' }).check();
  await expect(page.getByText('0 of 9 finished')).toBeVisible();
  await expectAccessible(page);
  await link(page, 'Start').click();
  await playMove(page, 'd3-d4');
  await button(page, 'Continue').click();
  await playMove(page, 'd3-e4');
  await expect(page.locator('.remark')).toContainText(/Lesson finished.*1 of 9 finished/);
  await expectAccessible(page);
  await button(page, 'Next: Moving a line').click();
  await expect(page.getByRole('heading', { name: 'Moving a line' })).toBeVisible();
  await link(page, 'Back').click();
  await expect(page.getByText('1 of 9 finished')).toBeVisible();
  await expect(link(page, 'Continue')).toHaveAttribute('href', '#/lessons/dameo/line');

  await page.goto('./#/lessons?variant=turkish');
  await expect(page.getByText('0 of 9 finished')).toBeVisible();
});

test('the rules open over a board and leave it as it was', async ({ page }) => {
  await page.goto('./#/lessons/dameo/firstMove');
  await waitForTurn(page);
  const fen = await boardFen(page);
  await tapSquares(page, 'd3');
  await button(page, 'Rules').click();
  const sheet = page.getByRole('dialog', { name: 'Rules: Dameo' });
  await expect(sheet.getByRole('heading', { name: 'The game in one minute' })).toBeInViewport();
  await expect(sheet.getByRole('listitem')).toHaveCount(5);
  await expectAccessible(page);
  await button(sheet, 'Next move: Capturing').click();
  await expect(page.locator('[role=gridcell]')).toHaveCount(64);
  await button(sheet, 'Got it').click();
  expect(await boardFen(page)).toBe(fen);
  await tapSquares(page, 'd4');
  await expect(page.locator('.remark')).toContainText('Well done');
});

test('rules and puzzles that cannot be fetched say so', async ({ page, context }) => {
  await context.route(/RulesGuide|puzzles-dameo-part/, (route) => route.abort());
  await page.goto('./#/lessons/turkish/firstMove');
  await button(page, 'Rules').click();
  await expect(page.getByRole('dialog')).toContainText('The rules could not be loaded');
  await page.goto('./#/puzzles/dameo/daily');
  await expect(page.getByText('The puzzles could not be loaded.', { exact: true })).toBeVisible();
});

test.describe('with no offline copy', () => {
  test.use({ serviceWorkers: 'block' });

  test('the daily puzzle’s row fetches its picture late, keeps its size, and opens that puzzle', async ({ page, context }) => {
    const fetched: string[] = [];
    context.on('request', (request) => /puzzles-turkish-/.test(request.url()) && fetched.push(request.url()));
    await page.clock.install({ time: new Date(2027, 0, 5, 12) });
    await page.clock.pauseAt(new Date(2027, 0, 5, 13));
    await page.goto('./');
    const row = link(page, /^Daily puzzle/);
    // The page draws only as its clock is moved on.
    await expect.poll(() => page.clock.runFor(50).then(() => row.isVisible())).toBe(true);
    await page.clock.runFor(5000);
    await page.evaluate(() => document.fonts.ready);
    const before = await row.boundingBox();
    expect(fetched).toEqual([]);
    await page.clock.runFor(6000);
    await page.clock.resume();
    await expect(row.locator('.board-thumbnail')).toBeVisible();
    expect(fetched).toHaveLength(1);
    expect(await row.boundingBox()).toEqual(before);

    await row.click();
    await expect(page.getByRole('heading', { name: 'Daily puzzle' })).toBeVisible();
    await expect(page).toHaveURL(/puzzles\/turkish\/(?!daily)/);
    // One part serves both, and the index is not needed.
    expect(fetched).toEqual([expect.stringContaining('-part')]);
    await link(page, 'Back').click();
    await expect(tab(page, 'Play')).toHaveAttribute('aria-current', 'page');
  });
});

test('each variant has its rules, and a diagram steps through its moves', async ({ page }) => {
  await page.goto('./#/learn');
  await link(page, /^Rules/).click();
  await expect(page.getByText('Each side has 16 men')).toBeVisible();
  await expect(page.getByText('after 50 moves each')).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('radio', { name: 'Dameo', exact: true }).check();
  await expect(page.getByText('after 25 moves each')).toBeVisible();
  const line = page.locator('.topic', { hasText: 'Moving a line' });
  await expect(line.getByRole('img')).toHaveAccessibleName(/white man: b2, c3, d4/);
  await button(page, 'Next move: Moving a line').click();
  await expect(line.getByRole('img')).toHaveAccessibleName(/white man: c3, d4, e5/);

  await page.getByRole('switch', { name: 'Diagonal captures' }).check();
  await expect(page.getByText('pieces capture along the diagonals too')).toBeVisible();
  await link(page, 'Play this game').click();
  await expect(page.getByRole('heading', { name: 'Dameo, diagonal captures' })).toBeVisible();
});

test.describe('in Turkish, with motion, on a phone', () => {
  test.use({ locale: 'tr-TR', reducedMotion: 'no-preference', viewport: { width: 360, height: 640 } });

  test('a diagram plays by itself while it is on screen', async ({ page }) => {
    await page.goto('./#/rules');
    const positions = page.locator('.diagram [data-fen]');
    await expect(page.getByRole('heading', { name: 'Damaya çıkmak' })).toBeAttached();
    await page.locator('.diagram').first().scrollIntoViewIfNeeded();
    await expect(positions.first()).toHaveAttribute('data-fen', /c4.*f5/);
    await expect(positions.last()).toHaveAttribute('data-fen', 'W:Wd4:Bd5,g7');
    await button(page, 'Örneği durdur: Başlangıç').click();
    await expect(button(page, 'Örneği oynat: Başlangıç')).toBeVisible();
  });
});
