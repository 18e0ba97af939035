import { expect, type Page } from '@playwright/test';
import { button, chooseFromMenu } from './game';
import { enterCode, expectInGame, freshName, openRoom, test } from './online';

/** What a chat app reads, with no script and no session. */
async function previewTag(link: string, name: string): Promise<string | undefined> {
  return new RegExp(`property="og:${name}" content="([^"]*)"`).exec(await (await fetch(link)).text())?.[1];
}

const clipboard = (page: Page): Promise<string> => page.evaluate(() => navigator.clipboard.readText());

test('a pasted link has a preview, leads to its screen, and lets Back leave', async ({ visit, baseURL }) => {
  const name = freshName('Gül');
  const [host, friend, spectator] = [await visit({ name }), await visit(), await visit()];
  await host.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await spectator.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  const code = await openRoom(host);
  await button(host, 'Copy the link').click();
  const invitation = `${baseURL}i/${code}?lang=en`;
  await expect.poll(() => clipboard(host)).toBe(invitation);
  expect(await previewTag(invitation, 'title')).toBe(`${name} invites you to a game`);
  expect((await fetch((await previewTag(invitation, 'image'))!)).headers.get('content-type')).toBe('image/png');

  await friend.goto(invitation);
  await expect(friend).toHaveURL(`${baseURL}#/room/${code}`);
  await expect(button(friend, 'Join the game')).toBeVisible();
  await friend.goBack();
  await expect(friend).toHaveURL(`${baseURL}#/online`);
  await enterCode(friend, `Shall we play? ${invitation}`);
  await button(friend, 'Join the game').click();
  await expectInGame(host, friend);

  await spectator.goto(`${invitation}&watch=1`);
  await expectInGame(spectator);
  const screen = spectator.url();
  await chooseFromMenu(spectator, 'Copy a link for spectators');
  await expect.poll(() => clipboard(spectator)).toMatch(new RegExp(`^${baseURL}g/\\w+\\?code=${code}&lang=en$`));
  const game = await clipboard(spectator);
  expect(await previewTag(game, 'title'), 'a private game names nobody').toBe('A game on Dama');
  await spectator.goto(game);
  await expect(spectator).toHaveURL(screen);
  await expectInGame(spectator);
});

test.describe('with the app installed', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a link still reaches the server, and an unknown one is explained by the app', async ({ visit }) => {
    const page = await visit();
    await page.waitForFunction(() => navigator.serviceWorker.controller, undefined, { timeout: 60_000 });
    await page.goto('./i/222222?lang=tr');
    await expect(page.getByRole('heading', { name: 'This invitation is not open' })).toBeVisible();
  });
});
