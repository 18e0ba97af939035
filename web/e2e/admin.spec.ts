import { expect, type Page } from '@playwright/test';
import { expectAccessible } from './accessibility';
import { button, link } from './game';
import { layoutFaults } from './layout';
import { expectInGame, openRoom, PASSWORD, radio, say } from './online';
import { test } from './own-server';

const dialog = (page: Page) => page.getByRole('dialog').last();

async function register(page: Page, name: string): Promise<void> {
  await page.getByLabel('Username').fill(name);
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await button(page, 'Create the account').click();
}

test('an organiser claims a site on a phone, names it, closes it and invites a member', async ({ visit, ownerLink }) => {
  const owner = await visit({ phone: true });
  await owner.goto(ownerLink);
  await expect(owner).toHaveURL(/#\/admin\/claim$/);
  await register(owner, 'Hoca');
  await expect(owner).toHaveURL(/#\/admin$/);
  await button(owner, 'I have kept it').click();
  await link(owner, 'Name the site').click();
  await owner.getByLabel('The site’s name').fill('Moda <b>Dama</b>');
  await owner.getByLabel('Welcome text').fill('Fridays at eight.\nTea is free.');
  await owner.getByRole('switch', { name: 'By invitation only' }).check();
  await button(owner, 'Save').click();
  await expect(owner.getByText('New members need an invitation.')).toBeVisible();
  await expectAccessible(owner);
  await link(owner, /^Invitations/).click();
  await radio(owner, '1').check();
  await button(owner, 'Make an invitation').click();
  const invitation = await owner.getByLabel('Link to the invitation').inputValue();
  expect(await layoutFaults(owner)).toEqual([]);
  await expect(owner.locator('.command').getByText('--listen', { exact: true })).toHaveCSS('display', 'inline-block');

  const guest = await visit({ phone: true });
  await expect(guest.getByRole('heading', { name: 'Moda <b>Dama</b>' })).toBeVisible();
  expect(await guest.locator('.welcome p').innerText()).toBe('Fridays at eight.\nTea is free.');
  await expect(guest.locator('.welcome p')).toHaveCSS('unicode-bidi', 'plaintext');
  await expect(guest.getByRole('heading', { name: 'This site is for its members' })).toBeVisible();
  await expect(link(guest, 'Invite a friend')).toBeHidden();
  await link(guest, 'Log in or register').click();
  await radio(guest, 'Register').check();
  await guest.getByLabel('Invitation code').fill('WRONG23456');
  await register(guest, 'Zeynep');
  await expect(guest.getByRole('alert')).toContainText('wrong, used up or expired');
  await guest.goto(invitation);
  await expect(guest.getByLabel('Invitation code')).toHaveValue(invitation.slice(-10));
  await register(guest, 'Zeynep');
  await button(guest, 'I have kept it').click();
  await expect(link(guest, 'Invite a friend')).toBeVisible();
  await owner.reload();
  await expect(owner.getByText('This invitation is used up')).toBeVisible();
  await link(owner, 'Invitations').click();
  await button(owner, 'Make an invitation').click();
  await button(owner, 'Revoke the invitation').click();
  await button(owner, 'Revoke').click();
  await expect(button(owner, 'Make an invitation')).toBeVisible();
  await expect(owner.getByText('places left')).toBeHidden();

  await guest.goto(ownerLink);
  await button(guest, 'Make Zeynep the owner').click();
  await expect(guest.getByRole('alert')).toContainText('dama admin owner-link');
  await guest.goto('./#/admin');
  await expect(guest.getByText('Only the site’s owner and moderators')).toBeVisible();

  await owner.goto('./#/admin/members');
  await owner.getByRole('searchbox').fill('zey');
  await expect(button(owner, /^Hoca/)).toBeHidden();
  await button(owner, /^Zeynep/).click();
  await button(owner, 'New recovery code').click();
  await button(owner, 'Make a new code').click();
  const recoveryCode = await owner.locator('.recovery-code').innerText();
  await owner.keyboard.press('Escape');
  await button(owner, 'Make a moderator').click();
  await button(dialog(owner), 'Make a moderator').click();
  await expect(button(owner, 'Remove as moderator')).toBeVisible();
  await guest.goto('./#/online/account');
  await link(guest, /^Run the site/).click();
  await expect(link(guest, /^Reports/)).toBeVisible();
  await expect(link(guest, /^Site settings/)).toBeHidden();

  await button(owner, 'Remove as moderator').click();
  await expect(guest.getByText('Only the site’s owner and moderators')).toBeVisible();
  await expect(await guest.request.post('./api/recover', { data: { name: 'Zeynep', recoveryCode, newPassword: 'another horse' } })).toBeOK();

  await owner.goto('./#/admin');
  await owner.evaluate(() => localStorage.setItem('dama.chat', '{"format":1,"typed":false}'));
  await owner.reload();
  await expect(owner.getByText('you have switched typed messages off')).toBeVisible();
  await button(owner, 'Allow typed messages').click();
  await expect(link(owner, /^Reports/)).toBeVisible();
});

test('on a closed site a guest plays by a member’s link, and is reported, muted, banned and let back', async ({ visit, ownerLink }) => {
  const owner = await visit({ name: 'Hoca' });
  await owner.goto(ownerLink);
  await button(owner, 'Make Hoca the owner').click();
  await expect(owner).toHaveURL(/#\/admin$/);
  await expect(await owner.request.put('./api/admin/settings', { data: { name: null, welcome: null, invitationOnly: true } })).toBeOK();
  await owner.goto('./#/online');
  const code = await openRoom(owner);
  const guest = await visit();
  await button(guest, 'Join a game by code').click();
  await guest.getByLabel('Your friend’s code or link').fill(code);
  await guest.keyboard.press('Enter');
  await button(guest, 'Join the game').click();
  await expectInGame(owner, guest);
  await say(guest, 'You play like <i>a goat</i>');
  await button(owner, 'Game menu').click();
  await button(owner, 'Report this player').click();
  await owner.getByLabel('What happened?').fill('Rude from the start');
  await button(owner, 'Send the report').click();
  await expect(owner.getByText('The report was sent.')).toBeVisible();

  await owner.goto('./#/admin');
  await link(owner, /^Reports.*1$/).click();
  await expect(owner.getByRole('group', { name: 'The chat' })).toHaveText('Guest You play like <i>a goat</i>');
  await expect(owner.getByText('Rude from the start')).toBeVisible();
  await expectAccessible(owner);
  await button(owner, 'Mute').click();
  await expect(guest.getByText('A moderator has limited your chat')).toBeVisible();
  await expect(guest.getByRole('textbox', { name: 'Message' })).toBeHidden();
  await button(owner, 'Ban').click();
  await button(dialog(owner), 'Ban').click();
  await expect(guest.getByText('This account has been banned.')).toBeVisible();
  await button(owner, 'Close the report').click();
  await button(dialog(owner), 'Close the report').click();
  await expect(owner.getByRole('heading', { name: 'No open reports' })).toBeVisible();

  await owner.goto('./#/admin/members');
  await button(owner, 'Guest Muted · Banned').click();
  await button(owner, 'Lift the ban').click();
  await expect(button(owner, 'Ban')).toBeVisible();
  await button(owner, 'Lift the mute').click();
  await expect(button(owner, 'Mute')).toBeVisible();
  await guest.goto('./#/online/new');
  await guest.reload();
  await expect(guest.getByRole('heading', { name: 'This site is for its members' })).toBeVisible();

  // More than a page of the log.
  for (let count = 0; count < 48; count++) await expect(await owner.request.post('./api/admin/invitations', { data: { uses: 1 } })).toBeOK();
  await owner.goto('./#/admin/log');
  const entries = owner.getByRole('main').getByRole('listitem');
  await expect(entries).toHaveCount(50);
  await button(owner, 'Show older entries').click();
  await expect(entries.filter({ hasNotText: 'invitation' })).toContainText(['lifted the mute', 'lifted the ban', 'closed a report', 'Hoca banned Guest', 'Hoca muted Guest', 'changed the settings', 'became the owner']);
  await expect(button(owner, 'Show older entries')).toBeHidden();
  await owner.goto('./#/admin/health');
  await expect(owner.getByText('All is well')).toBeVisible();

  const { id } = await (await owner.request.get('./api/me')).json();
  await expect(await guest.request.post('./api/reports', { data: { player: id, game: null, reason: 'other' } })).toBeOK();
  await button(owner.locator('.toast', { hasText: 'A report is waiting.' }), 'Open').click();
  await expect(owner.getByRole('heading', { name: 'Hoca' })).toBeVisible();

  await owner.route('**/api/site?*', (route) => route.fulfill({ status: 404, json: { code: 'notFound', message: 'no such route', retryAfterMs: null } }));
  await owner.goto('./#/admin');
  await expect(owner.getByText('This server is too old')).toBeVisible();
  await link(owner, 'To the lobby').click();
  await expect(link(owner, 'Invite a friend')).toBeVisible();
});
