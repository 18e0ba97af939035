import { expect } from '@playwright/test';
import { button, decide, link, result, tab } from './game';
import { expectInGame, joinRoom, openRoom, playOnline, test } from './online';
import { test as alone } from './own-server';
import { leaveMinutes } from './parental';

const TOO_SHORT = 'The play time left is too short for this game.';

alone('no game starts that the time left cannot hold', async ({ visit }) => {
  const [friend, child] = [await visit(), await visit()];
  await leaveMinutes(child, 28);
  await expect(child.getByRole('button', { name: '30+0' })).toBeDisabled();
  await child.getByRole('button', { name: '10+5' }).click();
  await expect(child.getByText('Your table is open')).toBeVisible();
  await child.context().setOffline(true);
  await expect(child.getByText('Your table opens again when the connection is back.')).toBeVisible();
  await child.context().setOffline(false);
  await leaveMinutes(child, 25);
  await expect(child.getByText(TOO_SHORT)).toBeVisible();
  await expect(child.getByRole('button', { name: '10+5' })).toBeDisabled();

  await joinRoom(child, await openRoom(friend));
  await expect(child.getByRole('alert')).toHaveText(TOO_SHORT);
  await leaveMinutes(child, 28);
  await button(child, 'Join the game').click();
  await expectInGame(friend, child);
  await leaveMinutes(child, 20);
  await expect(result(child)).toContainText('The game was aborted. The play time left is too short for it.');

  await leaveMinutes(child, 28);
  await button(child, 'Lobby').click();
  const code = await openRoom(child);
  await leaveMinutes(child, 20);
  await expect(child).toHaveURL(/#\/online$/);
  expect((await friend.request.get(`./api/rooms/${code}`)).status()).toBe(404);
});

test('a game under way outlasts play time and a reload, and has no rematch', async ({ visit }) => {
  const [friend, child] = [await visit(), await visit()];
  await leaveMinutes(child, 30);
  await joinRoom(child, await openRoom(friend));
  await playOnline(friend, 'a3-a4');
  await playOnline(child, 'h6-h5');
  await leaveMinutes(child, -30);
  await child.reload();
  await expect(child.getByText('Play time is over. Finish this game')).toBeVisible();
  await child.goto('./#/online');
  await link(child, 'Finish your online game').click();
  await playOnline(friend, 'b3-b4');
  await playOnline(child, 'g6-g5');
  await decide(friend, 'Resign', 'Resign');
  await button(friend, 'Rematch').click();
  await expect(result(child)).toContainText(/You won.*too short for a rematch/);
  await expect(button(child, 'Accept the rematch')).toBeDisabled();
  await child.reload();
  await expect(child.getByText('That is all for today')).toBeVisible();
  await expect(link(child, 'Finish your online game')).toBeHidden();
});

test('an untimed game closes ten minutes late, and is forgotten when it ends out of sight', async ({ visit }) => {
  const [friend, child] = [await visit(), await visit()];
  const game = { variant: 'turkish', clock: null, rated: false, fen: null };
  await expect(link(friend, 'Invite a friend')).toBeVisible();
  const room = await friend.request.post('./api/rooms', { data: { game, color: 'white', spectators: false } });
  const { code } = await room.json();
  await joinRoom(child, code);
  await expectInGame(child);
  await friend.goto(`./#/room/${code}`);
  await playOnline(friend, 'a3-a4');
  await playOnline(child, 'h6-h5');
  await leaveMinutes(child, -3);
  await expect(child.getByText('Play time is over. 7 min to finish')).toBeVisible();
  await leaveMinutes(child, -10);
  await expect(child.getByText('Your online game has no clock, so it waits')).toBeVisible();

  await child.clock.install();
  await tab(child, 'Play').click();
  await child.reload();
  await expect(link(child, /^Return to your online game/)).toBeVisible();
  await decide(friend, 'Resign', 'Resign');
  await expect(result(friend)).toBeVisible();
  await child.clock.fastForward(10_000);
  await expect(link(child, /^Return to your online game/)).toBeHidden();
});
