import { expect, type Locator, type Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { expectAccessible } from './accessibility';
import { playMove } from './board';
import { button, downloadedText, link } from './game';
import { leaveMinutes } from './parental';
import { test } from './unpainted';

const SHOT = 'B:Wa2,a3,a4,b2,b3,d3,e2,f3,f4,g2,g3,g4,h3,h4:Ba5,a6,a7,b5,c5,c6,d6,d7,e6,g6,g7,h5,h6,h7';
const stored = JSON.parse(readFileSync(new URL('../src/features/homework/stored-v1.fixture.json', import.meta.url), 'utf8'));
const codes = JSON.parse(readFileSync(new URL('../src/features/homework/codes-v1.fixture.json', import.meta.url), 'utf8'));

const sheet = (page: Page): Locator => page.getByRole('dialog');
const heading = (page: Page, name: string): Locator => page.getByRole('heading', { name, exact: true });

test.use({ viewport: { width: 390, height: 844 } });

test('a teacher sets a position and a puzzle, and the engine checks them', async ({ page }) => {
  await page.goto(`./#/editor?${new URLSearchParams({ variant: 'turkish', fen: SHOT })}`);
  await button(page, 'Add to homework').click();
  await expect(heading(page, 'The solution is sound')).toBeVisible();
  await playMove(page, 'e6-e5');
  await expect(page.getByText(/e6-e5.* does not win/)).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Engine’s line').click();
  await expect(heading(page, 'The solution is sound')).toBeVisible();
  await button(page, 'Continue').click();
  await page.getByRole('textbox', { name: 'A line for the pupil' }).fill('<i>Give</i> two');
  await button(sheet(page), 'Save').click();
  await expect(link(page, /1\. Black to play and win <i>Give<\/i> two The solution is sound/)).toBeVisible();

  await button(page, /^From the puzzles/).click();
  await page.getByRole('checkbox').first().check();
  const [foot, picker] = [await page.locator('.dialog-foot').boundingBox(), await sheet(page).boundingBox()];
  expect(foot.y + foot.height, 'no puzzle shows under the button').toBeCloseTo(picker.y + picker.height, 0);
  await button(page, 'Add 1 puzzle').click();
  await button(page, 'Hand out').click();
  await expect(page.getByRole('img', { name: 'QR code of the set’s link' })).toBeVisible();
  await link(page, 'Printed sheet').click();
  await expect(page.getByRole('img', { name: /^Task \d$/ })).toHaveCount(2);
  await expect(page.getByText('1… b5-b4 2. b3×b5×d5 d6×d4×d2×f2×h2')).toBeVisible();
  await expectAccessible(page);
});

test('a pupil solves a set across a reload and sends it after play time, and the teacher collects the result', async ({ page }) => {
  await page.goto(`./#/h/${codes.set.code}`);
  await page.getByRole('textbox', { name: 'Your name' }).fill('=Çağrı');
  await button(page, 'Begin').click();
  await link(page, /^2\. Black to play/).click();
  await playMove(page, 'e6-e5');
  await expect(page.locator('.remark')).toContainText(/Not that move.*Black to play and win/);
  await page.reload();
  await playMove(page, 'b5-b4');
  await playMove(page, 'd6xd4xd2xf2xh2');
  await expect(heading(page, 'Solved')).toBeVisible();
  await leaveMinutes(page, 0);
  await expect(button(page, /^Ask a parent/)).toBeVisible();
  await page.goBack();
  await expectAccessible(page);
  await button(page, 'Send result').click();
  const code = await sheet(page).locator('code').innerText();

  await page.goto(`./#/r/${code}`);
  await expect(page.getByText('is for a set that is not on this device')).toBeVisible();
  await page.evaluate(([id, record]) => localStorage.setItem(`dama.homework.set.${id}`, JSON.stringify(record)), Object.entries(stored.sets)[0]);
  await page.reload();
  await page.getByRole('textbox').fill(`18:04 Fatima: ${codes.results[1].code.toLowerCase()}\n18:05 Bram: ${code.slice(0, -3)}`);
  await button(page, 'Collect').click();
  await expect(page.getByText(/Line 2.*cut off/)).toBeInViewport({ ratio: 0.99 });
  await expect(page.locator('tbody tr')).toHaveCount(3);
  await expectAccessible(page);
  expect(await downloadedText(page, () => button(page, 'Download CSV').click())).toContain("'=Çağrı,1,0,,1,,");
});
