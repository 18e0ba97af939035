import { expect, type Locator, type Page } from '@playwright/test';
import { expectAccessible } from './accessibility';
import { boardFen, expectFen } from './board';
import { button, link, playMoves } from './game';
import { layoutFaults } from './layout';
import { joinRoom, openRoom, playOnline, radio, test } from './online';

const OPENINGS = './#/analysis?variant=turkish&explorer=1';

const explorer = (page: Page): Locator => page.getByRole('region', { name: 'Opening explorer' });
const moves = (page: Page): Locator => explorer(page).locator('li button');

test('on a phone, a move of the book is judged and played, and a game opens at its position', async ({ visit }) => {
  const page = await visit({ phone: true });
  await page.goto('./#/learn');
  await link(page, /^Openings/).click();
  await expect(explorer(page).getByRole('heading')).toHaveText('The engine’s own games');
  await expect(moves(page).last()).toHaveAccessibleName(/games?\. White won .* Engine: /);
  expect(await layoutFaults(page)).toEqual([]);
  await expectAccessible(page);

  const start = await boardFen(page);
  await moves(page).first().click();
  await expect.poll(() => boardFen(page)).not.toBe(start);
  const fen = await boardFen(page);
  await button(page, 'Games').click();
  await link(page, /^Engine game/).first().click();
  await expect(page.locator('.tree button').nth(8)).toBeAttached();
  await expectFen(page, fen);
  await page.goBack();
  await expect(moves(page).first()).toBeVisible();
});

test('games imported in another tab meet by transposition, and the site is asked only when chosen', async ({ visit }) => {
  const page = await visit();
  const asked: string[] = [];
  page.on('request', (request) => request.url().includes('api/explorer') && asked.push(request.url()));
  await page.goto(OPENINGS);
  await button(page, 'Engine').click();
  await radio(page, 'Saved').check();
  await playMoves(page, 'a3-a4', 'h6-h5', 'b3-b4');
  await expect(explorer(page)).toContainText('None of these games went on from here');

  const other = await page.context().newPage();
  await other.goto('./#/import');
  await other.getByRole('textbox').fill('[White "<b>Ayşe</b>"]\n[GameType "30"]\n1. b3-b4 h6-h5 2. a3-a4 g6-g5 1-0\n\n[GameType "30"]\n1. a3-a4 h6-h5 2. b3-b4 g6-g5 0-1');
  await button(other, 'Import').click();
  await expect(moves(page)).toHaveAccessibleName('g6-g5: 2 games. White won 1, Black won 1, drawn 0.');
  await button(page, 'Games').click();
  await link(page, /^<b>Ayşe<\/b>/).click();
  await expect(page.locator('.tree [aria-current=true]')).toHaveText('2. a3-a4');
  await page.goBack();

  expect(asked).toEqual([]);
  await page.context().setOffline(true);
  await radio(page, 'Site').check();
  await expect(explorer(page).getByRole('alert')).toContainText('The site cannot be reached');
  const answer = page.waitForResponse(/api\/explorer/);
  await page.context().setOffline(false);
  expect((await answer).status()).toBe(200);
  await expect(explorer(page).locator('[aria-busy=false]')).not.toContainText('cannot be reached');
});

test('the explorer is closed during the player’s own game, whatever the position', async ({ visit }) => {
  const [host, friend] = [await visit(), await visit()];
  const study = await host.context().newPage();
  await study.goto(OPENINGS);
  await button(study, 'Engine').click();
  await expect(moves(study).first()).toBeVisible();
  await joinRoom(friend, await openRoom(host));
  await expect(study.getByText('The explorer is closed while you are playing')).toBeVisible();
  await expect(explorer(study)).toHaveCount(0);
  await playOnline(host, 'a3-a4');
  await button(friend, 'Abort').click();
  await expect(moves(study).first()).toBeVisible();
});
