import { expect, type Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { expectAccessible } from './accessibility';
import { button, link, seat } from './game';
import { layoutFaults } from './layout';
import { expectInGame, freshName, PASSWORD, playOnline, radio, test, whiteFirst } from './online';
import { enterPin, leaveMinutes, PIN } from './parental';

/** From the host's word to the first round, the server counts ten seconds. */
const ROUND = { timeout: 30_000 };

const heading = (page: Page, name: string | RegExp) => page.getByRole('heading', { name });
const confirm = (page: Page, name: string) => page.getByRole('dialog').getByRole('button', { name, exact: true }).click();

async function fromMenu(page: Page, name: string): Promise<void> {
  await button(page, 'Tournament menu').click();
  await button(page, name).click();
}

async function resign(page: Page): Promise<void> {
  await button(page, 'Resign').click();
  await confirm(page, 'Resign');
}

test('a member makes a tournament, a guest registers to enter it by its code, and both are taken to their board', async ({ visit }) => {
  test.slow();
  const [annName, bobName] = [freshName('Ann'), freshName('Bob')];
  const [ann, bob] = [await visit({ name: annName, phone: true }), await visit()];
  await link(ann, 'Tournaments').click();
  await button(ann, 'New tournament').click();
  await ann.getByLabel('Name (optional)').fill('<b>Friday</b> cup');
  await radio(ann, 'At a set time').check();
  await ann.getByLabel('Date and time').fill('2020-01-01T10:00');
  await button(ann, 'Make the tournament').click();
  await expect(ann.getByText('Choose a time within the next 60 days.')).toBeVisible();
  await radio(ann, 'When I start it').check();
  await button(ann, 'More options').click();
  await radio(ann, '2 · 1 · 0').check();
  await expectAccessible(ann);
  expect(await layoutFaults(ann)).toEqual([]);
  await button(ann, 'Make the tournament').dblclick();
  await expect(heading(ann, '<b>Friday</b> cup')).toBeVisible();
  await expect(button(ann, 'Start now')).toBeDisabled();
  const code = await ann.locator('.event-code b').innerText();
  expect(await layoutFaults(ann)).toEqual([]);

  await link(bob, 'Tournaments').click();
  await button(bob, 'Join by code').click();
  await bob.getByLabel('The tournament’s code or link').fill('2222-2222');
  await bob.keyboard.press('Enter');
  await expect(bob.getByText('No tournament has that code.')).toBeVisible();
  await bob.getByLabel('The tournament’s code or link').fill(code.toLowerCase());
  await bob.keyboard.press('Enter');
  await link(bob, 'Log in or register to enter').click();
  await radio(bob, 'Register').check();
  await bob.getByLabel('Username').fill(bobName);
  await bob.getByLabel('Password').fill(PASSWORD);
  await bob.keyboard.press('Enter');
  await button(bob, 'I have kept it').click();
  await button(bob, 'Enter the tournament').click();
  await expect(bob.getByText('You have entered.')).toBeVisible();
  await link(bob, 'Play').click();

  await button(ann, 'Start now').click();
  await confirm(ann, 'Start now');
  await expect(heading(ann, /^Round 1 starts in/)).toBeVisible();
  await expect(bob.locator('.game .board')).toBeVisible(ROUND);
  const [white, black] = await whiteFirst(ann, bob);
  await expect(seat(white, 'white')).toContainText('Move or forfeit');
  await expect(white.locator('.toolbar button')).toHaveText(['Flip', 'Draw', 'Resign']);
  await playOnline(white, 'a3-a4');
  await resign(black);
  await expect(heading(white, 'You won')).toBeVisible();
  await expect(button(white, 'Rematch')).toBeHidden();

  await button(ann, 'Back to the tournament').click();
  await expect(heading(ann, `${white === ann ? annName : bobName} wins`)).toBeVisible();
  await expect(ann.getByText(/Swiss, 1\sround$/)).toBeVisible();
  await expect(ann.locator('.tournament-points')).toHaveText(['2', '0']);
  await expectAccessible(ann);
  const download = ann.waitForEvent('download');
  await fromMenu(ann, 'Download the games (PDN)');
  expect(await readFile(await (await download).path(), 'utf8')).toMatch(/\[Round "1"\][^]*a3-a4/);
  await bob.goto('./#/notices');
  await link(bob, /^Your tournament is over/).click();
  await expect(heading(bob, '<b>Friday</b> cup')).toBeVisible();
});

test('play time is warned of and holds, a round follows a finished game, and the host removes a player', async ({ visit }) => {
  test.slow();
  const [annName, kidName] = [freshName('Ann'), freshName('Kid')];
  const [ann, kid] = [await visit({ name: annName }), await visit({ name: kidName })];
  const clock = { initialSeconds: 300, incrementSeconds: 3 };
  const terms = { variant: 'turkish', clock, days: null, rated: false, format: { type: 'doubleRoundRobin' }, pointsForWin: 1, pauseSeconds: 2, open: true };
  const { id } = await (await ann.request.post('./api/tournaments', { data: { name: null, terms, startsAt: null } })).json();
  await ann.goto(`./#/online/tournaments/${id}`);
  await button(ann, 'Enter the tournament').click();
  await leaveMinutes(kid, 8);
  await link(kid, 'Tournaments').click();
  await link(kid, new RegExp(`^${annName}’s tournament`)).click();
  await button(kid, 'Enter the tournament').click();
  await confirm(kid, 'Enter anyway');
  await button(ann, 'Start now').click();
  await confirm(ann, 'Start now');

  await expect(kid.getByText('too short for your next game')).toBeVisible();
  const tooShort = /^The play time left is too short for \w+ tournament game/;
  await expect(kid.locator('.toast').getByText(tooShort)).toBeVisible(ROUND);
  await link(kid, 'Go to your board').click();
  await expect(kid.getByRole('main').getByText(tooShort)).toBeVisible();
  await link(kid, 'Parental controls').click();
  await enterPin(kid, PIN);
  await button(kid, '1 h').click();
  await expect(kid.getByText('Play time left: 1 h')).toBeVisible();
  await link(kid, 'Back').click();
  await expectInGame(ann, kid);

  const firstGame = ann.url();
  await resign(kid);
  await expect(ann).not.toHaveURL(firstGame, ROUND);
  await expect(kid).toHaveURL(ann.url());
  await expect(button(kid, 'Resign')).toBeVisible();

  await link(ann, 'Back').click();
  await expect(heading(ann, 'Round 2 of 2')).toBeVisible();
  await fromMenu(ann, 'Remove a player');
  await button(ann, new RegExp(`^${kidName}`)).click();
  await confirm(ann, 'Remove');
  await expect(ann.getByRole('rowheader', { name: kidName })).toContainText('withdrawn');
  await fromMenu(ann, 'Cancel the tournament');
  await confirm(ann, 'Cancel the tournament');
  await expect(heading(ann, 'Cancelled')).toBeVisible();
  await resign(kid);
  await button(kid, 'Back to the tournament').click();
  await expect(kid.getByText('The host has removed you.')).toBeVisible();
});
