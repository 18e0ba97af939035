import { expect } from '@playwright/test';
import { expectAccessible } from './accessibility';
import { boardFen, drawnPiece, expectFen, playMove, tapSquares } from './board';
import { button, chooseFromMenu, decide, downloadedText, link, moveButtons, result, seat } from './game';
import { chatLog, expectInGame, freshName, joinRoom, linkState, openRoom, PASSWORD, playOnline, radio, say, test, whiteFirst } from './online';
import { test as alone } from './own-server';
import { setUpLock } from './parental';
import { startStaticHost } from './static-host';

alone('a rated game goes from pairing, with chat and a spectator, to the new Elo', async ({ visit }) => {
  alone.slow();
  const names = [freshName('Işık'), freshName('Ada')];
  const first = await visit({ name: names[0] });
  await first.getByRole('button', { name: '10+5' }).click();
  await expect(first.getByText('Nobody else is online just now.')).toBeVisible();
  await first.context().setOffline(true);
  await expect(first.getByText('Your table opens again when the connection is back.')).toBeVisible();
  await first.context().setOffline(false);
  await expect(first.getByText('Nobody else is online just now.')).toBeVisible();
  await button(first, 'Play the computer meanwhile').click();
  await expect(seat(first, 'black')).toContainText('Computer');
  const second = await visit({ name: names[1] });
  await second.getByRole('button', { name: '10+5 1 waiting' }).click();
  await expect(first).toHaveURL(/online\/game/);
  await expect(first.getByText('10+5 · Rated')).toBeVisible();
  const [white, black] = await whiteFirst(first, second);
  const winner = names[white === first ? 0 : 1];
  await playOnline(white, 'e3-e4');
  await playOnline(black, 'e6-e5');
  await expect(button(white, 'Take back')).toBeHidden();

  const spectator = await visit();
  await spectator.getByRole('link', { name: winner }).click();
  await expect(white.getByText('1 watching')).toBeVisible();
  await playOnline(white, 'e4xe6xe8');
  await expectFen(spectator, await boardFen(white));
  await say(black, '<b>Ouch</b> & “ı”');
  await expect(chatLog(white)).toContainText('<b>Ouch</b> & “ı”');
  await button(black, 'Well played!').click();
  await expect(chatLog(spectator).locator('p > bdi'), 'a guest reads presets only').toHaveText(['Well played!']);
  await expect(button(spectator, 'Resign')).toBeHidden();

  await decide(black, 'Resign', 'Resign');
  await expect(result(white)).toContainText(/You won.*Your rating is now 1520/);
  await expect(result(black)).toContainText(/You lost.*Your rating is now 1480/);
  await expect(result(spectator)).toContainText('White wins');
  await expectAccessible(white);
  await white.goto('./#/statistics');
  await expect(white.getByRole('row', { name: 'Online' }).getByRole('cell')).toHaveText(['1', '0', '0']);

  await button(spectator, 'Lobby').click();
  await link(spectator, 'Leaderboard').click();
  await expect(spectator.getByText('Nobody is listed yet')).toBeVisible();
  await expect(spectator.getByText('Play 5 rated games of at least 6 moves each, against 3 or more')).toBeVisible();
  await spectator.goto(`./#/online/player/${winner}`);
  await expect(spectator.getByRole('img', { name: 'lowest 1500, highest 1520, now 1520' })).toBeVisible();
  await expectAccessible(spectator);
  expect(await downloadedText(spectator, () => spectator.getByRole('button', { name: 'Download as PDN' }).click())).toContain(`[White "${winner}"]`);
  await spectator.getByRole('link', { name: /^Won against/ }).click();
  await expect(moveButtons(spectator)).toHaveCount(3);
});

test('friends in a private room play from a position, with a premove, a takeback, a draw and a rematch', async ({ visit }) => {
  const fen = 'W:Wa2,d3,h2:Ba7,d7,h7';
  const host = await visit();
  await openRoom(host, fen);
  await expect(host.getByRole('img', { name: 'QR code of the link' })).toBeVisible();
  const address = await host.getByLabel('Link to the invitation').inputValue();
  const friend = await visit({ locale: 'tr-TR', phone: true });
  await expectAccessible(friend);
  await friend.goto(address);
  await expect(friend.getByText('Hamle sırası: Beyaz')).toBeVisible();
  await button(friend, 'Oyuna katıl').click();
  await expectFen(host, fen);
  await expectInGame(friend);

  await tapSquares(friend, 'a7', 'a6');
  await playMove(host, 'a2-a3');
  await expect(moveButtons(host)).toHaveText(['a2-a3', 'a7-a6']);
  const before = await boardFen(host);
  await playOnline(host, 'h2-h3');
  await tapSquares(host, 'd3', 'd4');
  await button(host, 'Take back').click();
  await expect(button(host, 'Take back'), 'asking again does not withdraw').toBeDisabled();
  await button(friend.getByRole('group', { name: 'h2-h3 hamlesini geri alsın' }), 'Kabul et').click();
  await expectFen(host, before);
  await playOnline(host, 'a3-b3');
  await playOnline(friend, 'h7-h6');
  await expect(seat(host, 'white'), 'the takeback dropped the premove').toContainText('Your move');

  const board = await friend.locator('.game .board').boundingBox();
  await say(host, 'W'.repeat(140));
  await expect(friend.locator('.game-note')).toContainText('WWW');
  expect(await friend.locator('.game .board').boundingBox(), 'a message moves nothing').toEqual(board);
  await button(host, 'Nice move!').click();
  await expect(button(friend, 'Sohbet, 2 okunmamış')).toBeVisible();
  await expect(friend.getByText('Güzel hamle!'), 'a second line is only counted').toBeHidden();
  await button(friend, 'Sohbet, 2 okunmamış').click();
  await expect(chatLog(friend)).toContainText('Güzel hamle!');
  await friend.keyboard.press('Escape');
  await decide(host, 'Draw', 'Offer a draw');
  await button(friend, 'Kabul et').click();
  await expect(result(host)).toContainText('The players agreed to a draw.');
  await expect(moveButtons(host)).toHaveCount(4);
  await button(friend, 'Rövanş').click();
  await button(host, 'Accept the rematch').click();
  await expectFen(friend, fen);
  await expect(seat(friend, 'white')).toContainText('Sıra sizde');
  expect(await host.getByText('Your online game has begun').count()).toBe(0);
  await button(host, 'Abort').click();
  await expect(friend.getByText('Oyun iptal edildi.')).toBeVisible();
  await button(host, 'Rematch').click();
  await expect(button(host, 'Rematch')).toBeDisabled();
  await chooseFromMenu(host, 'Withdraw the rematch offer');
  await button(friend, 'Rövanş').click();
  await expect(result(host)).toContainText('Your opponent wants a rematch.');
  await friend.close();
  await expect(result(host)).toContainText('aborted. Your opponent is away.');
  await host.goto('./#/games');
  await expect(host.getByRole('img', { name: 'Played with undo' })).toHaveCount(1);
});

alone('a move made offline never looks played, and arrives once; then mute, report and block', async ({ visit }) => {
  const [white, black] = [await visit(), await visit()];
  await button(white, 'Custom').click();
  await radio(white, 'White').check();
  await button(white, 'Open the table (Rapid)').click();
  await button(black, /You play Black/).click();
  await playOnline(white, 'a3-a4');
  await playOnline(black, 'h6-h5');
  await expect(moveButtons(white)).toHaveCount(2);
  await expect(white.getByRole('textbox'), 'guests who are strangers have presets only').toBeHidden();

  await white.context().setOffline(true);
  await expect(linkState(white, 'white')).toHaveAccessibleName('Disconnected');
  await tapSquares(white, 'b3', 'b4');
  await expect(white.getByText('b3-b4 is not delivered yet')).toBeVisible();
  await expect(drawnPiece(white, 'b3')).toBeVisible();
  await expect(moveButtons(white)).toHaveCount(2);
  await button(black, 'Hello!').click();
  await white.context().setOffline(false);
  await expect(chatLog(white)).toContainText('Hello!');
  await playOnline(black, 'g6-g5');
  await expect(moveButtons(white)).toHaveText(['a3-a4', 'h6-h5', 'b3-b4', 'g6-g5']);

  await white.goto('about:blank');
  await expect(seat(black, 'white')).toContainText('Away. Claim in');
  await white.goto('./');
  await link(white, /^Return to your online game/).click();
  await expect(linkState(black, 'white')).toHaveAccessibleName('Connected');
  await chooseFromMenu(white, 'Mute my opponent');
  await expect(chatLog(white)).toHaveText('Your opponent is muted.');
  await button(white, 'Report this player').click();
  await button(white, 'Send the report').click();
  await expect(white.getByText('The report was sent.')).toBeVisible();
  await chooseFromMenu(white, 'Block this player');
  await button(white, 'Block').click();
  await decide(white, 'Resign', 'Resign');
  await expect(result(black)).toContainText('You won');
  await white.goto('./#/online/account');
  await button(white, /Never paired with you/).click();
  await button(white, 'Unblock').click();
  await expect(white.getByText('Blocked players')).toBeHidden();
});

test('a child’s device plays by invitation only, and nobody types to it', async ({ visit }) => {
  const [friend, child] = [await visit(), await visit()];
  await setUpLock(child);
  await radio(child, 'By invitation only').check();
  await radio(child, 'Preset phrases').check();
  await child.goto('./#/online');
  await child.reload();
  await expect(child.getByText('Parental controls allow games by invitation only')).toBeVisible();
  await expect(child.getByRole('heading', { name: 'Open a table' })).toBeHidden();
  await joinRoom(child, (await openRoom(friend)).toLowerCase());
  await expectInGame(child, friend);
  await expect(chatLog(friend)).toHaveText('Only preset phrases are used in this game.');
  await expect(friend.getByRole('textbox'), 'nothing is typed that would not arrive').toBeHidden();
  await button(friend, 'Good luck!').click();
  await expect(chatLog(child).locator('p > bdi')).toHaveText(['Good luck!']);
  await child.reload();
  await expect(chatLog(child).locator('p > bdi')).toHaveText(['Good luck!']);
  await expect(child.getByRole('textbox')).toBeHidden();
  await button(child, 'Abort').click();
  await expect(result(friend)).toContainText('aborted');
});

test('an account is registered, recovered, marked as a child’s, exported and deleted', async ({ visit }) => {
  const name = freshName('Çınar');
  const page = await visit();
  await link(page, 'Log in').click();
  await radio(page, 'Register').check();
  await page.getByLabel('Username').fill(name);
  await page.getByLabel('Password').fill('short');
  await button(page, 'Create the account').click();
  await expect(page.getByRole('alert')).toHaveText('A password has 8 to 128 characters.');
  await expectAccessible(page);
  await page.getByLabel('Password').fill('forgotten at once');
  await button(page, 'Create the account').click();
  const code = await page.locator('.recovery-code').innerText();
  await page.reload();
  await expect(page.locator('.recovery-code')).toHaveText(code);
  await button(page, 'I have kept it').click();
  await link(page, name).click();
  await button(page, 'Log out').click();

  await button(page, 'I forgot my password').click();
  await page.getByLabel('Username').fill(name);
  await page.getByLabel('Recovery code').fill(code);
  await page.getByLabel('New password').fill('second password');
  await button(page, 'Set the new password').click();
  await expect(page.locator('.recovery-code')).not.toHaveText(code);
  await button(page, 'I have kept it').click();
  await link(page, name).click();
  await button(page, 'Change password').click();
  await page.getByLabel('Present password').fill('second password');
  await page.getByLabel('New password').fill(PASSWORD);
  await button(page, 'Save').click();
  await button(page, 'Child’s account').click();
  await radio(page, 'Off').first().check();
  await page.getByLabel('Parent’s PIN').fill('1357');
  await page.getByLabel('The same PIN again').fill('1357');
  await button(page, 'Save').click();
  const pinCode = await page.locator('.recovery-code').innerText();
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(pinCode);
  await button(page, 'I have written it down').click();
  await expect(page.getByText('Online play: Off.')).toBeVisible();
  await button(page, 'Child’s account').click();
  await button(page, 'I forgot the PIN').click();
  await page.getByLabel('Parent’s recovery code').fill(pinCode);
  await page.getByLabel('New PIN').fill('2468');
  await page.getByLabel('The same PIN again').fill('2468');
  await button(page, 'Set the new PIN').click();
  await button(page, 'I have written it down').click();

  const other = await visit();
  await link(other, 'Log in').click();
  await other.getByLabel('Username').fill(name);
  await other.getByLabel('Password').fill(PASSWORD);
  await button(other, 'Log in').click();
  await expect(other.getByText('Online play is switched off by parental controls.')).toBeVisible();

  expect(JSON.parse(await downloadedText(page, () => button(page, 'Export my data').click())).account.name).toBe(name);
  await button(page, 'Delete my account').click();
  await page.getByLabel('Password').fill(PASSWORD);
  await button(page, 'Delete for good').click();
  await expect(page.getByRole('alert')).toHaveText('That is not the parent’s PIN.');
  await page.getByLabel('Parent’s PIN').fill('2468');
  await button(page, 'Delete for good').click();
  await expect(page.getByText('Your account is deleted.')).toBeVisible();
  await page.goto(`./#/online/player/${name}`);
  await expect(page.getByText('No player has this name.')).toBeVisible();
});

test('a member makes a new recovery code with the password, and it outlasts a reload', async ({ visit }) => {
  const page = await visit({ name: freshName('Ada') });
  await page.goto('./#/online/account');
  await button(page, 'New recovery code').click();
  await page.getByLabel('Password').fill(PASSWORD);
  await button(page, 'Make a new code').click();
  const code = await page.locator('.recovery-code').innerText();
  await page.reload();
  await expect(page.locator('.recovery-code')).toHaveText(code);
  await button(page, 'I have kept it').click();
  await expect(page.locator('.recovery-code')).toBeHidden();
});

test('a host of plain files says that online play needs a server', async ({ page }) => {
  const host = await startStaticHost();
  try {
    await page.goto(`${host.url}#/online`);
    await expect(link(page, 'Play the computer')).toBeVisible();
    await expect(page.getByText('Online play needs a Dama server')).toBeVisible();
  } finally {
    host.stop();
  }
});
