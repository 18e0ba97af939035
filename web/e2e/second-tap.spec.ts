import { expect, type Locator, type Page } from '@playwright/test';
import { button, moveButtons, playMoves, result, startGame } from './game';
import { test } from './unpainted';

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

/** Stands the page's animations still, so that a second tap is in time however slow the machine is. */
async function doubleTap(page: Page, target: Locator, second?: Locator): Promise<void> {
  await target.click({ trial: true });
  const middle = async (locator: Locator): Promise<[number, number]> => {
    const { x, y, width, height } = await locator.boundingBox();
    return [x + width / 2, y + height / 2];
  };
  const spot = await middle(target);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Animation.setPlaybackRate', { playbackRate: 0 });
  await page.touchscreen.tap(...spot);
  await page.touchscreen.tap(...(second ? await middle(second) : spot));
  await devtools.send('Animation.setPlaybackRate', { playbackRate: 1 });
  await expect(page.locator('.tap-cover, [data-holding]')).toHaveCount(0);
}

test('a second tap neither answers nor closes the question that the first one opened', async ({ page }) => {
  await startGame(page);
  await playMoves(page, 'e3-e4', 'a6-a5');
  const dialog = page.getByRole('dialog');
  for (const [tool, second] of [['Draw', undefined], ['Draw', dialog.getByRole('button', { name: 'Accept' })], ['Resign', page.locator('h1')]] as const) {
    await doubleTap(page, button(page, tool), second);
    await expect(dialog).toBeVisible();
    await expect(result(page)).toBeHidden();
    await button(dialog, 'Cancel').click();
  }

  await button(page, 'Resign').click();
  const game = page.url();
  await doubleTap(page, button(dialog, 'Resign'));
  await expect(result(page)).toContainText('Black wins');
  expect(page.url()).toBe(game);
});

test('a toggle takes one of two quick taps, and Undo takes both', async ({ page }) => {
  await startGame(page);
  await playMoves(page, 'e3-e4', 'a6-a5', 'h3-h4');
  await doubleTap(page, button(page, 'Flip'));
  await expect(page.locator('.game-bottom .player')).toHaveAttribute('data-color', 'black');
  await doubleTap(page, button(page, 'Undo'));
  await expect(moveButtons(page)).toHaveCount(1);
});
