import { expect } from '@playwright/test';
import { WHOLE_GAME } from '../whole-game';
import * as old from './release-1';
import { test } from './servers';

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
  for (const [ply, move] of WHOLE_GAME.entries()) await old.play(ply % 2 ? black : white, move);
  await old.say(black, 'Eyvah');

  await expect(old.result(white)).toContainText(/You won.*Your rating is now 1520/);
  await expect(old.result(black)).toContainText(/You lost.*Your rating is now 1480/);
  for (const page of pages) {
    await expect(old.moves(page)).toHaveCount(WHOLE_GAME.length);
    await expect(page.getByRole('log').locator('bdi')).toHaveText(['Bol şans <b>', 'Good luck!', 'Eyvah']);
  }
});
