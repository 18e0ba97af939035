import { expect, type Locator, type Page } from '@playwright/test';
import { expectAccessible } from './accessibility';
import { button, link, tab } from './game';
import { layoutFaults } from './layout';
import { expectInGame, freshName, PASSWORD, radio, test } from './online';
import { enterPin, PIN, setUpLock } from './parental';

const row = (scope: Page | Locator, name: string): Locator => scope.locator('.list-row', { hasText: name });
const sheet = (page: Page): Locator => page.getByRole('dialog');
const search = (page: Page, name: string): Promise<void> => page.getByRole('searchbox').fill(name);

async function ask(page: Page, method: string, path: string, data?: unknown) {
  const response = await page.request.fetch(`./api/${path}`, { method, data });
  await expect(response).toBeOK();
  return response.status() === 204 ? undefined : response.json();
}

const sendRequest = async (from: Page, to: Page) => ask(from, 'PUT', `me/friends/${(await ask(to, 'GET', 'me')).id}`, {});
const friendsOf = async (page: Page): Promise<string[]> => (await ask(page, 'GET', 'me/friends')).friends.map(({ player }) => player.name);

async function openFriends(page: Page): Promise<void> {
  await tab(page, 'Me').click();
  await link(page, /^Friends/).click();
}

test('two members become friends by search and consent, and part', async ({ visit }) => {
  const [ayse, cagri] = [freshName('Ayşe'), freshName('Çağrı')];
  const [a, c] = [await visit({ name: ayse, phone: true }), await visit({ name: cagri })];
  await openFriends(a);
  await expect(a.getByText('No friends here yet')).toBeVisible();
  await search(a, '%');
  await expect(a.getByText('Nobody found')).toBeVisible();
  await search(a, `AGRI${cagri.slice(5)}`);
  await button(row(a, cagri), 'Add').click();
  await expect(row(c, ayse)).toContainText('Friend request');
  await button(row(a, cagri), 'Withdraw').click();
  await button(row(a, cagri), 'Add').click();
  await expect(row(a, cagri)).toContainText('Request sent');
  await search(a, '');

  await button(row(c, ayse), 'Accept').click();
  await expect(row(a, cagri)).toContainText('Online');
  await expect(row(c, ayse)).toContainText('Online');
  await expectAccessible(a);
  expect(await layoutFaults(a)).toEqual([]);

  await button(row(c, ayse), 'Challenge').click();
  await button(c, 'Send the challenge').click();
  await expect(c).toHaveURL(/#\/challenge\//);

  await radio(a, 'Nobody').check();
  await expect.poll(() => ask(a, 'GET', 'me/privacy')).toEqual({ challengers: 'nobody' });
  await c.goto('./#/online/friends');
  await row(c, ayse).getByRole('button').first().click();
  await expect(sheet(c)).toContainText('Takes no challenges');
  await expect(button(c, 'Challenge')).toHaveCount(0);
  await button(c, 'Remove from friends').click();
  await button(c, 'Remove').click();
  await expect(c.getByText('No friends here yet')).toBeVisible();
  expect(await friendsOf(a)).toEqual([]);
});

test('a friend’s game can be watched, the list outlasts the network, and a block ends the friendship', async ({ visit }) => {
  const name = freshName('Bora');
  const [me, friend, rival] = [await visit({ name: freshName('Ece') }), await visit({ name }), await visit()];
  await sendRequest(me, friend);
  await sendRequest(friend, me);
  await expect(link(rival, 'Invite a friend')).toBeVisible();
  const { id } = await ask(friend, 'POST', 'challenges', { terms: { game: { variant: 'turkish', rated: false }, spectators: true }, to: { type: 'link' } });
  await ask(rival, 'POST', `challenges/${id}/accept`);
  await openFriends(me);
  await expect(row(me, name)).toContainText('Playing');
  await link(row(me, name), 'Watch').click();
  await expectInGame(me);
  await me.goBack();
  await expect(row(me, name)).toBeVisible();

  await me.context().setOffline(true);
  await expect(me.getByText('this list may be out of date')).toBeVisible();
  await search(me, name);
  await expect(me.getByRole('alert')).toContainText('No connection');
  await me.context().setOffline(false);
  await expect(row(me, name)).toContainText('Playing');
  await search(me, '');
  await row(me, name).getByRole('button').click();
  await button(me, 'Block this player').click();
  await expect(sheet(me)).toContainText('If you are friends, that ends.');
  await button(me, 'Block').click();
  await expect(me.getByText('No friends here yet')).toBeVisible();
  await me.goto(`./#/online/player/${name}`);
  await expect(me.getByText(`You have blocked ${name}.`)).toBeVisible();
  await button(me, 'Unblock').click();
  await button(sheet(me), 'Unblock').click();
  await expect(button(me, 'Challenge')).toBeVisible();
  await expect(button(me, 'Block this player')).toBeVisible();
});

test('a guest who opens a shared link registers, comes back, and asks', async ({ visit }) => {
  const [name, newcomer] = [freshName('Işıl'), freshName('Can')];
  const [member, guest] = [await visit({ name }), await visit()];
  await member.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await openFriends(member);
  await button(member, 'Share my link').click();
  await expect(member.getByText('This link works only on this computer.')).toBeVisible();
  await button(member, 'Copy the link').click();
  const shared = await member.evaluate(() => navigator.clipboard.readText());
  await member.keyboard.press('Escape');

  await guest.goto(shared);
  await link(guest, 'Add friend').click();
  await radio(guest, 'Register').check();
  await guest.getByLabel('Username').fill(newcomer);
  await guest.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await button(guest, 'Create the account').click();
  await button(guest, 'I have kept it').click();
  await expect(guest.getByRole('heading', { level: 1 })).toHaveText(name);
  await button(guest, 'Add friend').click();
  await expect(button(guest, 'Request sent')).toBeVisible();

  await button(member, `Decline the request of ${newcomer}`).click();
  await expect(member.getByText('No friends here yet')).toBeVisible();
  expect((await ask(guest, 'GET', 'me/friends')).sent).toEqual([]);
});

test('a child sees no request, and gains a friend only with the parent’s PIN', async ({ visit }) => {
  const [uncleName, auntName] = [freshName('Amca'), freshName('Hala')];
  const [child, uncle, aunt] = [await visit({ name: freshName('Ada'), phone: true }), await visit({ name: uncleName }), await visit({ name: auntName })];
  await ask(child, 'PUT', 'me/child', { parentPin: PIN, restrictions: { online: 'private', chat: 'presets' } });
  await sendRequest(uncle, child);
  await child.reload();
  await openFriends(child);
  await expect(child.getByText('No friends here yet')).toBeVisible();
  await expect(radio(child, 'Friends')).toBeChecked();
  await expect(radio(child, 'Everyone')).toHaveCount(0);
  await expect(child.getByText(uncleName)).toHaveCount(0);

  await button(child, /^Friend requests/).click();
  await child.getByLabel('Parent’s PIN').fill(PIN);
  await button(child, 'Show the requests').click();
  await expect(row(sheet(child), uncleName)).toBeVisible();
  await expectAccessible(child);
  await button(row(sheet(child), uncleName), 'Accept').click();
  await expect(sheet(child)).toContainText('No request is waiting.');
  await child.keyboard.press('Escape');
  await expect(row(child, uncleName)).toContainText('Online');

  await search(child, auntName.slice(1));
  await expect(child.getByText('Type your friend’s whole username.')).toBeVisible();
  await search(child, auntName);
  await button(row(child, auntName), 'Add').click();
  await child.getByLabel('Parent’s PIN').fill('1111');
  await button(child, 'Allow').click();
  await expect(sheet(child).getByRole('alert')).toHaveText('That is not the parent’s PIN.');
  expect((await ask(aunt, 'GET', 'me/friends')).received).toEqual([]);
  await child.getByLabel('Parent’s PIN').fill(PIN);
  await button(child, 'Allow').click();
  await expect(row(child, auntName)).toContainText('Request sent');
});

test('under parental controls, any other account needs the device’s PIN', async ({ visit }) => {
  const name = freshName('Deniz');
  const [page, other] = [await visit({ name: freshName('Efe') }), await visit({ name })];
  await sendRequest(other, page);
  await setUpLock(page);
  await openFriends(page);
  await button(row(page, name), 'Accept').click();
  await page.getByLabel('PIN', { exact: true }).fill('1111');
  await button(page, 'Allow').click();
  await expect(sheet(page).getByRole('alert')).toHaveText('That is not the PIN.');
  expect(await friendsOf(page)).toEqual([]);
  await page.getByLabel('PIN', { exact: true }).fill(PIN);
  await button(page, 'Allow').click();
  await expect(row(page, name)).toContainText('Online');

  await page.goto('./#/online/account');
  await button(page, 'Child’s account').click();
  await expect(sheet(page)).toContainText('First give the PIN of this device');
  await expect(page.getByLabel('Parent’s PIN')).toHaveCount(0);
  await enterPin(page, PIN);
  await expect(sheet(page)).toContainText('Present friends become requests');
});

test('an account becomes a bot, whose token works until it is replaced or revoked', async ({ visit, request }) => {
  const name = freshName('Robo');
  const [owner, guest] = [await visit({ name, phone: true }), await visit()];
  const statusWith = async (token: string): Promise<number> => (await request.get('./api/me', { headers: { authorization: `Bearer ${token}` } })).status();
  const makeToken = async (rowTitle: RegExp): Promise<string> => {
    await button(owner, rowTitle).click();
    await owner.getByLabel('Password', { exact: true }).fill(PASSWORD);
    await button(owner, 'Make the token').click();
    const [command, token] = (await owner.locator('.command').innerText()).split(' --token ');
    expect(command).toBe(`dama bot --server ${new URL(owner.url()).origin}`);
    await button(owner, 'I have kept it').click();
    return token;
  };
  await owner.goto('./#/online/account');
  await button(owner, /make this account a bot/).click();
  await owner.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await button(owner, 'Make it a bot for good').click();
  await expect(sheet(owner).getByRole('alert')).toContainText('First confirm');
  await owner.getByRole('switch').check();
  await button(owner, 'Make it a bot for good').click();
  await expect(owner.getByRole('heading', { name: `${name} (bot)` })).toBeVisible();
  await expect(button(owner, 'Child’s account')).toHaveCount(0);

  const first = await makeToken(/^Make a token/);
  expect(await statusWith(first)).toBe(200);
  await guest.goto('./#/online/bots');
  await expect(row(guest, `${name} (bot)`)).toBeVisible();
  await expect(link(guest, 'Log in to challenge a bot')).toBeVisible();
  await ask(guest, 'POST', 'register', { name: freshName('Ali'), password: PASSWORD });
  await guest.reload();
  await button(row(guest, `${name} (bot)`), 'Challenge').click();
  await expect(sheet(guest)).toContainText(`${name} (bot)`);
  await guest.keyboard.press('Escape');
  await expectAccessible(guest);

  const second = await makeToken(/^Replace the token/);
  expect([await statusWith(first), await statusWith(second)]).toEqual([401, 200]);
  await button(owner, 'Revoke the token').click();
  await button(owner, 'Revoke').click();
  await expect(button(owner, /^Make a token/)).toBeVisible();
  expect(await statusWith(second)).toBe(401);
});

test('a server of release 1 has no friends and no bots, and the screens say so', async ({ visit }) => {
  const page = await visit({ name: freshName('Eski') });
  await page.route(/\/api\/(me\/friends|bots)\b/, (route) => route.fulfill({ status: 404, json: { code: 'notFound', message: 'not found', retryAfterMs: null } }));
  await openFriends(page);
  await expect(page.getByText('without a list of friends')).toBeVisible();
  await page.goto('./#/online/bots');
  await expect(page.getByText('without bots')).toBeVisible();
});
