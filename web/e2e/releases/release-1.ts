// Drives release 1's screens. It shares nothing with the helpers for today's, which change with them.
import { expect, type Locator, type Page } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

export const button = (scope: Page | Locator, name: string): Locator => scope.getByRole('button', { name, exact: true });
export const radio = (page: Page, name: string): Locator => page.getByRole('radio', { name, exact: true });
export const result = (page: Page): Locator => page.getByRole('region', { name: 'Result' });
export const moves = (page: Page): Locator => page.locator('.moves li button');

const status = (page: Page): Locator => page.locator('.board [data-fen]');

export async function positionOnTurn(page: Page): Promise<string> {
  await expect(page.locator('.board [data-on-turn=true][data-busy=false]')).toBeAttached();
  return status(page).getAttribute('data-fen');
}

export async function play(page: Page, ...notations: string[]): Promise<void> {
  for (const notation of notations) {
    const before = await positionOnTurn(page);
    for (const name of notation.split(/[-x]/)) await page.locator(`.board [data-square=${name}]`).click();
    await expect(status(page), `${notation} is played`).not.toHaveAttribute('data-fen', before);
  }
}

export async function say(page: Page, text: string): Promise<void> {
  await page.getByRole('textbox', { name: 'Message' }).fill(text);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('log')).toContainText(text);
}

export async function register(page: Page, name: string): Promise<void> {
  await page.goto('./#/online');
  await page.getByRole('link', { name: 'Log in' }).click();
  await radio(page, 'Register').check();
  await page.getByLabel('Name').fill(name);
  await page.getByLabel('Password').fill('correct horse');
  await button(page, 'Create the account').click();
  await button(page, 'I have kept it').click();
}

/** Pairs two registered players for a rated game of Turkish draughts. Gives White first. */
export async function pair(...pages: Page[]): Promise<Page[]> {
  for (const page of pages) {
    await page.goto('./#/online');
    await page.getByRole('button', { name: '10+5' }).click();
  }
  for (const page of pages) await expect(page.locator('.game .board')).toBeVisible();
  return (await pages[0].locator('.game-bottom .player').getAttribute('data-color')) === 'white' ? pages : pages.toReversed();
}

/** Leaves something of every kind in the browser's storage. Gives a backup of it. */
export async function useEverything(page: Page): Promise<string> {
  await page.goto('./#/');
  await radio(page, 'Dameo').check();
  await radio(page, 'Computer').check();
  await page.getByRole('slider', { name: 'Level' }).fill('3');
  await radio(page, 'White').check();
  await button(page, 'Play').click();
  await play(page, 'a1-d4');
  await expect(moves(page)).toHaveCount(2);
  await button(page, 'Resign').click();
  await button(page.getByRole('dialog'), 'Resign').click();
  await expect(result(page)).toBeVisible();

  await page.goto('./#/');
  await radio(page, 'Turkish draughts').check();
  await radio(page, 'Two players').check();
  await button(page, 'Play').click();
  await play(page, 'a3-a4', 'h6-h5');
  await button(page, 'Game menu').click();
  await page.getByRole('dialog').getByText('Name this game').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Işık’la pazar');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Işık’la pazar');

  await page.goto('./#/import');
  await page.getByRole('textbox').fill('[Event "Kulüp"]\n[GameType "30"]\n1. e3-e4 e6-e5?! {too bold} (1... d6-d5) 2. e4xe8 1-0');
  await button(page, 'Import').click();
  await expect(page.getByText('1 game imported')).toBeVisible();

  await page.goto('./#/lessons');
  await page.getByRole('link', { name: /Lesson 8/ }).click();
  await play(page, 'c4-d4', 'c3xc5xc7xe7');
  await button(page, 'Continue').click();
  await play(page, 'd4-d5', 'f4-e4', 'f3xf5xf7xd7');
  await expect(page.getByRole('link', { name: /^Next/ })).toBeVisible();

  await page.goto('./#/puzzles');
  await page.getByRole('link', { name: /Daily puzzle/ }).click();
  await play(page, ...solution(await positionOnTurn(page)));
  await expect(page.locator('.remark')).toContainText('Solved!');

  await page.goto('./#/settings');
  await radio(page, 'Smoked oak').check();
  await radio(page, 'Dark').check();

  await page.goto('./#/parental');
  await page.getByLabel('New PIN').fill('2468');
  await page.getByLabel('The same PIN again').fill('2468');
  await button(page, 'Save the PIN').click();
  await button(page, 'I have written it down').click();
  await page.getByLabel('Daily limit').selectOption('1 h 30 min');

  await page.goto('./#/backup');
  return downloaded(page, 'Download backup');
}

/** All the saved games, as PDN. */
export async function exportGames(page: Page): Promise<string> {
  await page.goto('./#/games');
  return downloaded(page, 'Export as PDN');
}

async function downloaded(page: Page, buttonName: string): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, buttonName).click()]);
  return readFileSync(await download.path(), 'utf8');
}

/** The solver's moves in one of release 1's Turkish puzzles. */
function solution(fen: string): string[] {
  const rows = execFileSync(process.env.DAMA_RELEASE_1_BIN, ['puzzles', '--variant', 'turkish'], { encoding: 'utf8' }).split('\n');
  const [, line] = rows.find((row) => row.startsWith(`${fen}\t`)).split('\t');
  return line.split(' ').filter((_, ply) => ply % 2 === 0);
}
