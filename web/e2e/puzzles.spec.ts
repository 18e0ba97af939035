import { expect, type Locator, type Page } from '@playwright/test';
import { expectAccessible } from './accessibility';
import { boardFen, expectFen, playMove, waitForTurn } from './board';
import { button, link } from './game';
import { figure, fixDailyPuzzle, solutions, solve, wrongMove } from './puzzles';
import { databaseV1, seedDatabase } from './stored';
import { test } from './unpainted';

const remark = (page: Page): Locator => page.locator('.remark');

test('a run outlasts a reload and ends on time, and its miss comes back the next day', async ({ page, context }) => {
  const start = new Date(2027, 0, 5, 12).getTime();
  await page.clock.setFixedTime(start);
  await page.goto('./#/puzzles');
  await link(page, /^Timed run/).click();
  await button(page, 'Start the run').waitFor();
  await context.route(/puzzles-turkish-/, (route) => route.abort());
  await button(page, 'Start the run').click();
  await solve(page, (await solutions(page))[0]);
  const [wrong, missed] = [await wrongMove(page), await boardFen(page)];
  await playMove(page, wrong);
  await waitForTurn(page);
  const third = await boardFen(page);
  await context.unrouteAll();

  await page.clock.setFixedTime(start + 60_000);
  await page.reload();
  await expectFen(page, third);
  await expect(page.getByRole('timer')).toHaveText(/^(2:00|1:\d\d)$/);
  await expect(page.getByRole('img', { name: 'Misses: 1 of 3' })).toBeVisible();
  await expectAccessible(page);
  await page.clock.setFixedTime(start + 180_000);
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(remark(page)).toContainText('Time is up');
  await button(page, 'See the results').click();
  await expect(page.getByRole('heading', { name: 'A new personal best!' })).toBeVisible();
  await expect(figure(page, 'Your best')).toHaveText('1');
  await expectAccessible(page);
  await link(page, /^Puzzle 2/).click();
  await expectFen(page, missed);

  await page.clock.setFixedTime(new Date(2027, 0, 6, 7));
  await page.goto('./#/learn');
  await link(page, /^Missed puzzles 1 is due today/).click();
  await expectFen(page, missed);
  await solve(page, (await solutions(page))[0]);
  await expect(remark(page)).toContainText('It comes back in a week.');
  await button(page, 'Next puzzle').click();
  await expect(page.getByRole('heading', { name: 'The next comes back in 7 days' })).toBeVisible();
  await expectAccessible(page);
});

test('a blunder of a reviewed game becomes a puzzle, which the engine judges', async ({ page }) => {
  const game = { ...databaseV1.games[0], id: 'g', name: 'Sunday', source: 'local', variant: 'turkish', startFen: 'B:Wc2,c3,c4:Bc6,d7,e5', moves: ['e5-e4', 'c2-b2'], undone: [], partial: [] };
  await seedDatabase(page, { games: [{ ...game, white: {}, black: {}, result: { winner: 'black', reason: 'resignation' } }] });
  await page.goto('./#/puzzles');
  await link(page, /^Learn from your mistakes/).click();
  await expect(page.locator('.empty')).toContainText('No reviewed games yet');
  await page.goto('./#/review/g');
  await expect(page.getByRole('slider')).toBeVisible();
  await page.goBack();
  await page.getByRole('radio', { name: 'White' }).check();
  await expect(link(page, /^Sunday/)).toContainText('c2-b2?? · New');
  await expectAccessible(page);

  await link(page, 'Find the better moves').click();
  await playMove(page, 'c2-d2');
  await expect(remark(page)).toContainText('There is a better one');
  await playMove(page, 'c4-d4');
  await expect(remark(page)).toContainText(/that is a good move.*It comes back tomorrow/);
  await expectAccessible(page);
  await button(page, 'See it in the game').click();
  await expect(remark(page)).toContainText('c2-b2 is a blunder');
});

test('homework gets a puzzle only at the price of a look at its solution', async ({ page }) => {
  await fixDailyPuzzle(page);
  await page.goto('./#/puzzles/turkish/daily');
  await button(page, 'Puzzle menu').click();
  await expect(page.getByRole('dialog')).toContainText('Looking counts as a miss');
  await expect(link(page, 'Add to homework')).toHaveCount(0);
  await button(page, /^Show the solution/).click();
  await expect(link(page, 'Add to homework')).toHaveAttribute('href', /lines=/);
  await expect(figure(page, 'Your rating')).toContainText('-');
});
