import { expect, test, type Locator, type Page } from '@playwright/test';
import { expectAccessible } from './accessibility';
import { button, chooseFile, downloadedText, link } from './game';
import { layoutFaults } from './layout';

const sheet = (page: Page): Locator => page.getByRole('dialog');
const boards = (page: Page): Locator => page.locator('main .tournament-pairings li');
const show = (page: Page, tab: string): Promise<void> => page.getByRole('radio', { name: tab, exact: true }).check();
const points = (page: Page, name: string): Locator => page.getByRole('row', { name }).locator('.tournament-points');

async function enter(page: Page, player: string, result: string): Promise<void> {
  await boards(page).filter({ hasText: player }).getByRole('button').click();
  await button(sheet(page), new RegExp(`^${result}`)).click();
}

async function create(page: Page, name: string): Promise<void> {
  await link(page, /^Tournaments/).click();
  await button(page, 'New tournament').click();
  await page.getByRole('textbox', { name: 'Name' }).fill(name);
  await button(page, 'Create').click();
}

test.describe('with no network', () => {
  test.use({ serviceWorkers: 'allow' });

  test('an organiser runs a Swiss from a spreadsheet to its winner, and takes it away as files', async ({ page, context }) => {
    await page.goto('./');
    await expect(page.getByText('Ready to play offline')).toBeVisible({ timeout: 60_000 });
    await context.setOffline(true);
    await page.reload();
    await create(page, 'Kış Kupası');

    // Windows-1254, in which these bytes are ş, ı and ğ.
    await chooseFile(page, Buffer.from('Liste;;\r\nNo;Ad Soyad;UKD\r\n1;Ay\xfee;1.650\r\n2;Ça\xf0r\xfd;2105\r\n3;Bram;\r\n4;BRAM;\r\n', 'latin1'));
    await expect(page.getByRole('checkbox', { name: 'Çağrı 2105' })).toBeChecked();
    await expect(page.getByRole('checkbox', { name: /BRAM.*there already/ })).not.toBeChecked();
    await page.reload();
    await expectAccessible(page);
    await button(page, 'Add 3 players').click();
    await button(page, 'Pair round 1').click();
    await expect(boards(page)).toHaveText([/Çağrı.*Ayşe/, /Bram 1 Bye/]);
    await expect(button(page, 'Pair round 2')).toBeDisabled();

    await show(page, 'Players');
    await button(page, 'Add players').click();
    await page.getByRole('textbox', { name: 'Names' }).fill('=Deniz');
    await button(page, 'Add 1 player').click();
    await show(page, 'Pairings');
    await button(page, 'Change pairings').click();
    await page.getByLabel('First player').selectOption('=Deniz (no board)');
    await page.getByLabel('Second player').selectOption('Bram (no board)');
    await button(page, 'Make the change').click();
    await enter(page, 'Çağrı', 'Ayşe won');
    await enter(page, 'Bram', 'Draw');
    await button(page, 'Pair round 2').click();
    await expectAccessible(page);

    await button(page, 'Previous round').click();
    await enter(page, 'Çağrı', 'Çağrı won');
    await button(page, 'Next round').click();
    await button(page, 'Undo round').click();
    await button(sheet(page), 'Undo round').click();
    await show(page, 'Players');
    for (const name of ['Bram', '=Deniz']) {
      await button(page, new RegExp(name)).click();
      await page.getByRole('switch', { name: 'Withdrawn' }).check();
      await button(page, 'Close').click();
    }
    await show(page, 'Pairings');
    await button(page, 'Pair round 2').click();
    await expect(sheet(page)).toContainText('Ayşe and Çağrı have already met.');
    await button(page, 'Use this round').click();
    await enter(page, 'Çağrı', 'Ayşe did not come');
    await button(page, 'Pair round 3').click();
    await button(page, 'End the tournament').click();
    await expect(page.locator('.otb-winners')).toContainText('Çağrı');
    await show(page, 'Standings');
    await expect(points(page, 'Çağrı')).toHaveText('2');
    await expectAccessible(page);
    expect(await layoutFaults(page)).toEqual([]);

    await page.emulateMedia({ media: 'print' });
    await expect(page.getByRole('table')).toBeVisible();
    await expect(page.locator('button:visible, a:visible, input:visible')).toHaveCount(0);
    await page.emulateMedia({ media: 'screen' });
    const download = async (format: string): Promise<string> => {
      await button(page, 'Print or share').click();
      return downloadedText(page, () => button(page, `Download ${format}`).click());
    };
    expect(await download('CSV')).toMatch(/1,1,Çağrı,2105,2,[^]*,'=Deniz,/);
    const trf = await download('TRF');
    await link(page, 'Back').click();
    await expect(button(page, 'Open a TRF file')).toBeVisible();
    await chooseFile(page, trf);
    await show(page, 'Crosstable');
    await expect(points(page, 'Bram')).toHaveText('½');
  });
});

test('two tabs keep each other’s results, a full disk is reported, and a backup brings a tournament back', async ({ page, context }) => {
  await page.goto('./');
  await create(page, 'Tuesday');
  await page.getByRole('textbox', { name: 'Names' }).fill('Ali\nBerk\nCem\nDeniz');
  await button(page, 'Add 4 players').click();
  await button(page, 'Pair round 1').click();
  await boards(page).filter({ hasText: 'Ali' }).getByRole('button').click();
  const address = page.url();
  const other = await context.newPage();
  await other.goto(address);
  await enter(other, 'Berk', 'Draw');
  await expect(boards(page).last()).toContainText('½–½');
  await button(sheet(page), /^Ali won/).click();
  await expect(boards(other)).toHaveText([/1–0/, /½–½/]);

  await other.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await button(other, 'Pair round 2').click();
  await expect(other.getByText('That could not be stored')).toBeVisible();
  await expect(other.getByRole('heading', { name: 'Round 1 of 5' })).toBeVisible();

  await page.goto('./#/backup');
  const backup = await downloadedText(page, () => button(page, 'Download backup').click());
  await button(other, 'Tournament settings').click();
  await button(other, 'Delete tournament').click();
  await expect(sheet(other)).toContainText('Delete this tournament?');
  await button(other, 'Delete tournament').click();
  await expect(other.getByText('Run one over the board')).toBeVisible();
  await chooseFile(page, backup);
  await link(other, /^Tuesday/).click();
  await expect(boards(other)).toHaveText([/1–0/, /½–½/]);
});
