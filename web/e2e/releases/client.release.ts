import { expect } from '@playwright/test';
import * as old from './release-1';
import { test } from './servers';

/** White takes the last piece with the last move. */
const GAME = `b3-b4 b6-b5 b4xb6xb8 a6-b6 b8xb4 a7-b7 b4xb8 c6-b6 b8xb4 c7-b7 b4xb8 e6-e5 b8-g8 g6-g5 g8xg6xe6xe4 e7-e6
  e4xe7xg7xg4 h6-g6 g4xg7xc7 d6-c6 c7xc4 h7-g7 c4-c5 g7-g6 c5-a5 g6-g5 a5xh5`.split(/\s+/);

test('release 1’s app plays a whole rated game, with chat, on today’s server', async ({ site, visit }) => {
  const [home, oldFiles] = [await site('release 1'), await site('release 1')];
  const pages = [await visit(home), await visit(home)];
  for (const page of pages) {
    await page.goto('./');
    // As from a browser's offline copy: the app's files stay the old ones, and all else is today's server.
    await page.context().route(/\/assets\/(?!art\.worker)/, async (route) => {
      const url = route.request().url().replace(home.url, oldFiles.url);
      await route.fulfill({ response: await route.fetch({ url }) });
    });
  }
  await home.serve('today');
  await old.register(pages[0], 'Işık');
  await old.register(pages[1], 'Ada');

  const [white, black] = await old.pair(...pages);
  await old.say(white, 'Bol şans <b>');
  await old.button(black, 'Good luck!').click();
  for (const [ply, move] of GAME.entries()) await old.play(ply % 2 ? black : white, move);
  await old.say(black, 'Eyvah');

  await expect(old.result(white)).toContainText(/You won.*Your rating is now 1520/);
  await expect(old.result(black)).toContainText(/You lost.*Your rating is now 1480/);
  for (const page of pages) {
    await expect(old.moves(page)).toHaveCount(GAME.length);
    await expect(page.getByRole('log').locator('bdi')).toHaveText(['Bol şans <b>', 'Good luck!', 'Eyvah']);
  }
});
