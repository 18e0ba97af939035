import { expect, type Locator, type Page } from '@playwright/test';
import { expectAccessible } from './accessibility';
import { button, link } from './game';
import { freshName, PASSWORD, playConfirmed, test } from './online';

const bell = (page: Page, name = 'Notifications'): Locator => page.getByRole('link', { name, exact: true });
const toasts = (page: Page): Locator => page.locator('.toast');

/** The host has White. Returns the challenge's id. */
async function challenge(host: Page, name: string, days: number | null = 3): Promise<string> {
  const terms = { game: { variant: 'turkish', rated: false }, days, color: 'white' };
  return (await (await host.request.post('./api/challenges', { data: { terms, to: { type: 'player', name } } })).json()).id;
}

test('a notice reaches any screen, leads to its subject, and is then read on every device', async ({ visit }) => {
  const [annName, bobName] = [freshName('Ann'), freshName('Bob')];
  const [ann, bob, laptop] = [await visit({ name: annName }), await visit({ name: bobName, phone: true }), await visit()];
  await expect(await laptop.request.post('./api/login', { data: { name: bobName, password: PASSWORD } })).toBeOK();
  await laptop.reload();
  for (const page of [bob, laptop]) await expect(link(page, bobName)).toBeVisible();
  await link(laptop, 'Play').click();
  await bob.goto('./#/notices');
  await expect(bob.getByText('Nothing new')).toBeVisible();
  await link(bob, 'Learn').click();

  const id = await challenge(ann, bobName);
  await expect(toasts(bob)).toContainText(`${annName} challenges you.`);
  await expect(bell(laptop, 'Notifications: 1 new')).toBeVisible();
  await expect(toasts(laptop)).toBeVisible();
  await button(bob, 'Open').click();
  await expect(bob).toHaveURL(new RegExp(`#/challenge/${id}$`));
  await expect(bell(laptop)).toBeVisible();
  expect(await toasts(laptop).count(), 'the toast goes with its notice').toBe(0);
});

test('what happened while the app was closed waits behind the bell, and a game on screen is not announced', async ({ visit }) => {
  const [annName, bobName] = [freshName('Ann'), freshName('Bob')];
  const [ann, bob] = [await visit({ name: annName }), await visit({ name: bobName })];
  await expect(link(bob, bobName)).toBeVisible();
  await bob.goto('about:blank');
  const game = await (await bob.request.post(`./api/challenges/${await challenge(ann, bobName)}/accept`)).json();
  await ann.goto(`./#/online/game/${game.id}`);
  await playConfirmed(ann, 'a3-a4');

  await bob.goto('./');
  await bell(bob, 'Notifications: 1 new').click();
  await expect(bob.getByRole('heading', { name: 'New', exact: true })).toBeVisible();
  await expectAccessible(bob);
  await bob.getByRole('link', { name: `It is your move against ${annName}.` }).click();
  await playConfirmed(bob, 'h6-h5');
  await expect.poll(async () => (await (await ann.request.get('./api/me/notices')).json()).inbox).toEqual({ latest: 2, read: 2 });
  await expect(toasts(ann).filter({ hasText: 'your move' })).toHaveCount(0);

  await bob.goto('./#/notices');
  await expect(bob.getByText('Nothing new')).toBeVisible();
});

test('a live game that began while its host was away waits on the Play tab', async ({ visit }) => {
  const [annName, bobName] = [freshName('Ann'), freshName('Bob')];
  const [ann, bob] = [await visit({ name: annName }), await visit({ name: bobName })];
  await expect(link(ann, annName)).toBeVisible();
  await ann.goto('about:blank');
  const id = await challenge(ann, bobName, null);
  await expect(await bob.request.post(`./api/challenges/${id}/accept`)).toBeOK();
  await ann.goto('./');
  await link(ann, /Return to your online game/).click();
  await expect(ann).toHaveURL(new RegExp(`#/online/game/${id}$`));
});

test('a member whose session has ended is told so, and is not made a guest', async ({ visit }) => {
  const name = freshName('Ann');
  const ann = await visit({ name });
  await expect(link(ann, name)).toBeVisible();
  await ann.goto('about:blank');
  await ann.context().clearCookies();
  await ann.goto('./');
  await expect(toasts(ann)).toHaveText('You have been logged out.');
  expect(await ann.context().cookies()).toEqual([]);
});
