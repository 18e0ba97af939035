import { expect, type Locator, type Page } from '@playwright/test';
import { expectAccessible } from './accessibility';
import { boardFen, expectFen, playMove } from './board';
import { button, chooseFile, decide, downloadedText, link, playMoves, startGame } from './game';
import { figure, fixDailyPuzzle, solutions, solve, wrongMove } from './puzzles';
import { test } from './unpainted';

/** White takes everything with c4-d4, whatever the network thinks. */
const SHOT = 'W:Wc2,c3,c4:Bc6,d7,e4';

const remark = (page: Page): Locator => page.locator('.remark');
const tree = (page: Page): Locator => page.getByRole('region', { name: 'Moves and variations' });

test('a pasted game is analysed, varied, commented, kept and shared', async ({ page, context }) => {
  await page.goto('./#/learn');
  await link(page, /^Analysis/).click();
  await button(page, 'New analysis').click();
  await page.getByRole('textbox').fill('1. e3-e4 e6-e3');
  await button(page, 'Analyse').click();
  await expect(page.getByRole('dialog')).toContainText('e6-e3 is not legal');
  await page.getByRole('textbox').fill('Ali - Veli 1-0\n1. e3-e4 e6-e5 {<b>Loose</b>} 2. e4xe8');
  await button(page, 'Analyse').click();
  await expect(page.getByRole('dialog')).toContainText('Line 1: “Ali - Veli 1-0” was not read');
  await button(page, 'Analyse anyway').click();
  await expect(tree(page)).toContainText('<b>Loose</b>');
  await expect(page.locator('.best-lines li')).toHaveCount(3);
  await expect(page.locator('.board-arrow')).toHaveCount(3);
  await button(page, 'Engine').click();
  await expect(page.locator('.board-arrow')).toHaveCount(0);

  await page.keyboard.press('ArrowRight');
  await playMove(page, 'a6-a5');
  await button(page, 'Edit').click();
  await page.getByRole('textbox', { name: 'Comment' }).fill('Güvenli');
  await page.getByRole('radio', { name: '!', exact: true }).check();
  await button(page, 'Make this the main line').click();
  const fen = await boardFen(page);
  await page.reload();
  await expectFen(page, fen);
  await button(page, 'Analysis menu').click();
  await button(page, 'Share').click();
  const pdn = await downloadedText(page, () => button(page, 'Download game (PDN)').click());
  expect(pdn.replaceAll(/\s+/g, ' ')).toContain('1. e3-e4 a6-a5! {Güvenli} (1... e6-e5 {<b>Loose</b>} 2. e4xe6xe8)');

  // From a variation, the link holds that line.
  await page.keyboard.press('Escape');
  await tree(page).getByRole('button', { name: /e6-e5/ }).click();
  const inVariation = await boardFen(page);
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await button(page, 'Analysis menu').click();
  await button(page, 'Share').click();
  await button(page, 'Copy link').click();
  await expect(page.getByText('Link copied')).toBeVisible();
  const reader = await context.newPage();
  await reader.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expectFen(reader, inVariation);
});

test('an analysis is reached from the list, follows a second tab, and comes back after it is deleted', async ({ page, context }) => {
  await context.route(/\.bin$/, (route) => route.abort());
  await page.goto('./#/analysis');
  for (const text of ['[Event "Club night"]\n1. e3-e4 a6-a5', SHOT]) {
    await button(page, 'New analysis').click();
    await page.getByRole('textbox').fill(text);
    await button(page, 'Analyse').click();
  }
  await expectFen(page, SHOT);
  await button(page, 'Analysis menu').click();
  await link(page, 'Your analyses').click();
  await button(page, 'Delete Club night').click();
  await expect(page.locator('.list-row')).toHaveCount(1);
  await button(page, 'Undo').click();
  await expectAccessible(page);
  await page.getByRole('link', { name: /^Club night/ }).click();

  const other = await context.newPage();
  await other.goto(page.url());
  await playMove(other, 'a3-a4');
  await expect(tree(page)).toContainText('a3-a4');
  await playMove(page, 'h3-h4');
  await expect(tree(other)).toContainText(/a3-a4.*h3-h4/);
});

test('the editor opens the analysis board, where the tables give exact results', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto('./#/editor?variant=turkish&fen=W:WKa2,Kb8:BKe6');
  await button(page, 'Analyse').click();
  await expect(page.locator('.evaluation')).toHaveText('White wins in 3Exact');
  await page.getByRole('button', { name: /^#3 a2-a1/ }).click();
  await expect(page.locator('.evaluation')).toContainText('White wins in 2');
  await expectAccessible(page);
  await page.goto('./#/analysis?variant=turkish&fen=W:Wa9:Bb7');
  await expect(page.locator('.empty')).toContainText('a9');
});

test('Back and a reload find an analysis at the move where it was left', async ({ page, context }) => {
  await context.route(/\.bin$/, (route) => route.abort());
  await page.goto(`./#/analysis?variant=turkish&fen=${SHOT}&moves=c4-d4+e4xc4&ply=0`);
  await button(page, 'Forward').click();
  const fen = 'B:Wc2,c3,d4:Bc6,d7,e4';
  await expectFen(page, fen);
  await button(page, 'Analysis menu').click();
  await link(page, 'Edit this position').click();
  await expect(page.getByRole('heading', { name: 'Position editor' })).toBeVisible();
  await link(page, 'Back').click();
  await expect(tree(page)).toBeVisible();
  await expectFen(page, fen);
  await expect(page.getByRole('alert')).toContainText('The engine could not start');

  await button(page, 'Start').click();
  await playMove(page, 'c2-b2');
  await page.reload();
  await expectFen(page, 'B:Wb2,c3,c4:Bc6,d7,e4');
});

test('the engine falls silent when the player’s own live game reaches the board', async ({ page, context }) => {
  await page.goto(`./#/analysis?variant=turkish&fen=${SHOT}`);
  await expect(page.locator('.best-lines li')).toHaveCount(3);
  const other = await context.newPage();
  await other.goto('./favicon.svg');
  await context.route(/api\/games\/1/, (route) => route.abort());
  const live = { format: 1, variant: 'turkish', fens: [SHOT], heardAt: Date.now() };
  await other.evaluate((text) => localStorage.setItem('dama.live.online.1', text), JSON.stringify(live));
  await expect(remark(page)).toContainText('still playing');
  await playMove(page, 'c2-b2');
  await expect(page.locator('.best-lines, .board-arrow')).toHaveCount(0);
  await other.evaluate(() => localStorage.removeItem('dama.live.online.1'));
  await expect(page.locator('.best-lines li')).toHaveCount(3);
});

test('a finished game is reviewed in one tap, its blunder is tried again, and the review is saved', async ({ page, context }) => {
  await startGame(page, { fen: 'B:Wc2,c3,c4:Bc6,d7,e5' });
  await playMoves(page, 'e5-e4', 'c2-b2');
  await decide(page, 'Resign', 'Resign');

  // With its network held back, the review waits to be cancelled.
  await context.route(/\.bin$/, () => undefined);
  await link(page, 'Review').click();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await button(page, 'Cancel').click();
  await context.unrouteAll({ behavior: 'ignoreErrors' });
  await link(page, 'Review').click();

  await page.getByRole('slider').fill('2');
  await expect(remark(page)).toContainText('c4-d4 would have won 2 pieces by a combination');
  await expect(page.getByRole('region', { name: 'White’s play' }).getByRole('img', { name: '1 blunder' })).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Better move').click();
  await expectFen(page, 'B:Wc2,e7:B');
  for (const [move, verdict] of [['c2-d2', 'There is a better one'], ['c4-d4', 'that is a good move']]) {
    await button(page, 'Try again').click();
    await playMove(page, move);
    await expect(remark(page)).toContainText(verdict);
  }
  await button(page, 'Analyse').click();
  await expect(tree(page)).toBeVisible();
  await link(page, 'Back').click();
  await expect(page.getByRole('slider')).toHaveValue('2');
  await button(page, 'Share').click();
  await expect(page.getByRole('dialog', { name: 'Share' })).toBeVisible();

  await context.route(/\.bin$/, (route) => route.abort());
  await page.goto('./#/games');
  await page.reload();
  await button(page, /^Options for/).click();
  await link(page, 'Review the game').click();
  await expect(page.getByRole('slider')).toBeVisible();
});

test('puzzles move the rating, the daily one makes a streak, and a backup carries both', async ({ page }) => {
  await fixDailyPuzzle(page);
  await page.goto('./');
  await page.getByRole('link', { name: /Daily puzzle/ }).click();
  await solve(page, (await solutions(page)).at(-1));
  await expect(remark(page)).toContainText('Solved!');
  await expect(figure(page, 'Your rating')).toContainText('+');
  await expect(figure(page, 'Streak')).toHaveText('1 day');
  await expectAccessible(page);

  await button(page, 'Analyse').click();
  await expect(tree(page)).toBeVisible();
  await link(page, 'Back').click();
  await expect(remark(page)).toContainText('Solved!');
  await expect(figure(page, 'Your rating')).toContainText('+');

  await button(page, 'Next puzzle').click();
  await expect(remark(page)).toContainText(/to move and (win|hold)/);
  const wrong = await wrongMove(page);
  const fen = await boardFen(page);
  await playMove(page, wrong);
  await expect(remark(page)).toContainText('That is not it');
  await expectFen(page, fen);
  await expect(figure(page, 'Your rating')).toContainText('-');
  await button(page, 'Hint').click();
  await button(page, 'Hint').click();
  await expect(page.locator('.board-arrow')).toHaveCount(1);

  await link(page, 'Back').click();
  await expect(link(page, /^Daily puzzle/)).toHaveAccessibleName(/Solved.*1 day/);

  await page.goto('./#/backup');
  const backup = await downloadedText(page, () => button(page, 'Download backup').click());
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await chooseFile(page, backup);
  await expect.poll(() => page.evaluate(() => localStorage.getItem('dama.puzzles')).catch(() => null)).not.toBeNull();
  await page.goto('./#/puzzles');
  await expect(figure(page, 'Solved')).toHaveText('1 of 2');
  await expect(figure(page, 'Streak')).toHaveText('1 day');
});

test.describe('in a Turkish browser', () => {
  test.use({ locale: 'tr-TR', viewport: { width: 360, height: 640 } });

  test('a lesson takes a wrong move back, and is ticked off when finished', async ({ page }) => {
    await page.goto('./#/learn');
    await link(page, 'Bütün dersler').click();
    await page.getByRole('link', { name: /İlk açmazınız/ }).click();
    await playMove(page, 'c2-b2');
    await expect(remark(page)).toContainText('istenen bu değil');
    await playMoves(page, 'c4-d4', 'c3xc5xc7xe7');
    await button(page, 'Devam et').click();
    await playMoves(page, 'd4-d5', 'f4-e4', 'f3xf5xf7xd7');
    await expect(button(page, /^Sıradaki/)).toBeInViewport({ ratio: 1 });
    await link(page, 'Geri').click();
    await expect(page.getByRole('link', { name: /bitti/ })).toHaveAccessibleName(/İlk açmazınız 8\. ders · bitti/);
    await expectAccessible(page);
  });
});

test('the daily puzzle changes overnight, and copying its solution earns no streak', async ({ page }) => {
  await page.clock.setFixedTime(new Date(2027, 0, 5, 23));
  await page.addInitScript(() => {
    const turkish = { rating: 1000, tried: [], solved: 0, days: [Date.UTC(2027, 0, 5) / 86_400_000] };
    localStorage.setItem('dama.puzzles', JSON.stringify({ version: 1, turkish }));
  });
  await page.goto('./#/puzzles?variant=turkish');
  const daily = page.getByRole('link', { name: /Daily puzzle/ });
  await expect(daily).toContainText('Solved');
  await page.clock.setFixedTime(new Date(2027, 0, 6, 7));
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(daily).toContainText('Keep your streak going');

  await daily.click();
  const [line] = await solutions(page);
  await button(page, 'Solution').click();
  await page.goBack();
  await expect(daily).toContainText('You saw the solution');
  await daily.click();
  await solve(page, line);
  await expect(remark(page)).toContainText('does not count for your streak');
  await expect(figure(page, 'Streak')).toHaveText('1 day');
});
