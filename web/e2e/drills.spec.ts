import { expect } from '@playwright/test';
import { expectAccessible } from './accessibility';
import { expectFen, playMove } from './board';
import { button, link } from './game';
import { openScreen } from './tabs';
import { test } from './unpainted';

test('a drill refutes a mistake, takes it back, and goes on from a new position', async ({ page }) => {
  await page.goto('./');
  await openScreen(page, 'Learn', 'Endgame drills');
  await expect(page.getByText('0 of 14 passed')).toBeVisible();
  await link(page, 'Offer a king').first().click();
  const remark = page.locator('.remark');
  await playMove(page, 'f2-f5');
  await expect(remark).toContainText(/That gives away the win.*one piece each.*keeps the win/);
  await expectFen(page, 'W:WKh1:BKg5');
  await expectAccessible(page);
  await button(page, 'Take it back').click();
  await expect(page.locator('.board-arrow')).toHaveCount(2);
  await playMove(page, 'f2-e2');
  await playMove(page, 'h1xa1');
  await expect(remark).toContainText(/You won.*0 of 3 without help/);

  await button(page, 'New position').click();
  await expect(remark).toContainText('Win with Black');
  await playMove(page, 'b7-c7');
  await playMove(page, 'h8xa8');
  await expect(remark).toContainText(/You won.*1 of 3 without help/);
  await link(page, 'Back').click();
  await expect(page.getByText('1 of 14 passed')).toBeVisible();
  await expectAccessible(page);
});

test('a draw with four pieces is held, after a hint', async ({ page }) => {
  await page.goto('./#/drills/turkish/holdKingThreeMen');
  await button(page, 'Hint').click();
  await expect(page.locator('.board-arrow')).toHaveCount(1);
  for (const move of ['b8-a8', 'a8-b8', 'b8-e8', 'e8xe3xe1']) await playMove(page, move);
  await expect(page.locator('.remark')).toContainText('You held the draw');
});
