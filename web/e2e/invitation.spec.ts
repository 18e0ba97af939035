import { expect, type Page } from '@playwright/test';
import { expectAccessible } from './accessibility';
import { button, decide, link, result, seat } from './game';
import { enterCode, expectInGame, joinRoom, openRoom, playOnline, radio, test } from './online';
import { test as alone } from './own-server';
import { rows } from './stored';

const nickname = (page: Page) => page.getByLabel('Your nickname');
const heading = (page: Page, name: string) => page.getByRole('heading', { name });

async function giveNickname(host: Page, name: string): Promise<void> {
  await nickname(host).fill(name);
  await host.keyboard.press('Enter');
  await expect(host.getByText('Saved.')).toBeVisible();
}

test('a newcomer sees all of an invitation on a small phone, and both nicknames reach the game and its record', async ({ visit }) => {
  const [host, friend] = [await visit(), await visit({ phone: true })];
  const code = await openRoom(host);
  await giveNickname(host, 'Ayşe');
  await expectAccessible(host);
  await friend.goto(await host.getByLabel('Link to the invitation').inputValue());
  await expect(heading(friend, '~Ayşe invites you to a game')).toBeVisible();
  await expect(friend.locator('.table-terms li')).toHaveText(['Turkish draughts', '10 min each, plus 5 s a move', 'You play Black', 'Not rated']);
  for (const other of ['Türkçe', 'English']) {
    await button(friend, other).click();
    await expect(button(friend, other)).toBeHidden();
    const [table, tabs] = [await friend.locator('.table').boundingBox(), await friend.locator('.tabs').boundingBox()];
    expect(table.y + table.height, other).toBeLessThanOrEqual(tabs.y);
  }
  await expectAccessible(friend);

  await nickname(friend).fill('<b>Can');
  await button(friend, 'Never played? One minute').click();
  await expect(friend.getByRole('dialog')).toContainText('White starts');
  await friend.keyboard.press('Escape');
  await button(friend, 'Join the game').click();
  await expect(friend.getByRole('alert')).toContainText('3 to 20 letters');
  await nickname(friend).fill(' Can  Işık ');
  await button(friend, 'Join the game').click();
  await expect(seat(host, 'black')).toContainText('~Can_Işık');
  await expect(seat(friend, 'white')).toContainText('~Ayşe');
  await playOnline(host, 'a3-a4');
  await playOnline(friend, 'h6-h5');
  await decide(host, 'Resign', 'Resign');
  await expect(result(friend)).toBeVisible();
  await friend.goto(`./#/room/${code}`);
  await expectInGame(friend);
  await host.goto('./#/games');
  await expect(rows(host)).toHaveText([/~Ayşe.*~Can_Işık/]);

  await friend.goto('./#/online/new');
  await button(friend, 'Get the link').click();
  await expect(nickname(friend), 'it is remembered').toHaveValue('Can  Işık');
});

test('without typed chat, no nickname is asked for, sent or shown', async ({ visit }) => {
  const [host, child] = [await visit(), await visit()];
  await openRoom(child);
  await giveNickname(child, 'Ece');
  await child.evaluate(() => localStorage.setItem('dama.chat', '{"format":1,"typed":false}'));
  await child.reload();
  const code = await openRoom(host);
  await giveNickname(host, 'Ayşe');
  await child.goto(`./#/room/${code}`);
  await expect(heading(child, 'A friend invites you to a game')).toBeVisible();
  await expect(nickname(child)).toBeHidden();
  await button(child, 'Join the game').click();
  await expect(seat(child, 'white')).toContainText('Guest');
  await expect(seat(host, 'black')).toContainText('Guest');
});

test('an invitation that is damaged, unknown, withdrawn or full says so, and Back never bounces', async ({ visit }) => {
  const [host, friend, late] = [await visit(), await visit(), await visit()];
  await enterCode(late, 'AB');
  await expect(late.getByRole('alert')).toContainText('A code has six letters and digits');
  await late.getByLabel('Your friend’s code or link').fill('222222');
  await late.keyboard.press('Enter');
  await expect(late.getByRole('alert')).toContainText('No open invitation has that code');
  await expectAccessible(late);
  await late.goto('./#/room/%E0<b>');
  await expect(heading(late, 'This link is not whole')).toBeVisible();

  await enterCode(late, await openRoom(host));
  await expect(button(late, 'Join the game')).toBeVisible();
  await button(host, /^Withdraw the invitation/).click();
  await expect(heading(late, 'This invitation is not open')).toBeVisible();
  await expect(link(late, 'Send your own invitation')).toBeVisible();

  const code = await openRoom(host);
  await link(host, 'Me').click();
  await joinRoom(friend, code);
  await expectInGame(friend);
  await host.goBack();
  await expect(host.getByText('This invitation’s game has begun.')).toBeVisible();
  await button(host, 'Open the game').click();
  await expectInGame(host);
  await host.goBack();
  await expect(heading(host, 'Your games')).toBeVisible();

  await late.goto(`./#/room/${code}`);
  await expect(heading(late, 'The seat is taken')).toBeVisible();
  await expectAccessible(late);
  await button(late, 'Watch the game').click();
  await expectInGame(late);
  await link(host, /^Guest.*Your move$/).click();
  await button(host, 'Abort').click();
  await expect(result(late)).toContainText('aborted');
});

alone('the sheets remember their options, and release 1’s lobby choices are still read', async ({ visit }) => {
  const page = await visit();
  await page.evaluate(() => localStorage.setItem('dama.online.choices', '{"format":1,"variant":"dameo-diagonal","rated":false}'));
  await page.reload();
  await expect(radio(page, 'Dameo')).toBeChecked();
  await button(page, 'Custom').click();
  await expect(page.getByRole('switch', { name: 'Diagonal captures' })).toBeChecked();
  await page.getByLabel('Clock').selectOption('1+0');
  await expectAccessible(page);
  await page.reload();
  await button(page, 'Custom').click();
  await button(page, 'Open the table (Bullet)').click();
  await expect(page.locator('.lobby-own-table')).toContainText('Dameo, diagonal captures · 1+0');
  await expectAccessible(page);

  await link(page, 'Invite a friend').click();
  await button(page, 'Options').click();
  await page.getByLabel('Clock').selectOption('none');
  await radio(page, 'Black').check();
  await page.getByRole('switch', { name: 'Start from a position' }).check();
  await page.getByLabel('Position (FEN)').fill('nonsense');
  await expectAccessible(page);
  await button(page, 'Done').click();
  await expect(page.getByRole('alert')).toBeVisible();
  await expect(button(page, 'Get the link')).toBeDisabled();
  await page.reload();
  await expect(page.locator('.table-terms li')).toHaveText(['Dameo, diagonal captures', 'No clock', 'You play Black', 'Not rated']);
  await expectAccessible(page);
});
