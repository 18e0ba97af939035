import { test as base, expect, type Page } from '@playwright/test';
import { WHOLE_BROWSER } from '../playwright.config';
import { expectAccessible } from './accessibility';
import { playMove } from './board';
import { button, decide, link, moveButtons, result, seat } from './game';
import { accept, chooseToJoin, inviteFriend, nameField } from './nearby';
import { emulateBluetooth, startSimulator, type Simulator } from './nearby-simulator';
import { chooseNewPin, keepRecoveryCode, leaveMinutes, PIN } from './parental';
import { startStaticHost } from './static-host';
import { rows } from './stored';
import { skipPainting } from './unpainted';

const test = base.extend<{ simulator: Simulator; host: Page; phone: Awaited<ReturnType<typeof emulateBluetooth>> }>({
  simulator: async ({ baseURL }, use) => {
    const simulator = await startSimulator(baseURL);
    await use(simulator);
    simulator.stop();
  },
  host: async ({ browser, simulator }, use) => {
    const context = await browser.newContext({ baseURL: simulator.urls[0] });
    await skipPainting(context);
    await use(await context.newPage());
    await context.close();
  },
  // The app as plain files, with no `dama` behind it. The emulation belongs to a whole browser, so this has its own.
  phone: async ({ playwright, simulator }, use) => {
    const { launchOptions } = WHOLE_BROWSER;
    const files = await startStaticHost();
    const browser = await playwright.chromium.launch({ ...launchOptions, args: [...launchOptions.args, '--enable-features=WebBluetooth'] });
    const context = await browser.newContext({ viewport: { width: 390, height: 844 } });
    await skipPainting(context);
    const phone = await emulateBluetooth(await context.newPage(), simulator);
    // Chromium discards the emulated adapter when no page holds it, as in a reload.
    const holder = await context.newPage();
    await holder.goto(`${files.url}favicon.svg`);
    await holder.evaluate(() => navigator.bluetooth.getAvailability());
    await phone.page.bringToFront();
    await phone.page.goto(`${files.url}#/nearby`);
    await use(phone);
    await browser.close();
    files.stop();
  },
});

// Each game is played on two pages.
test.slow();

const visit = (page: Page, path: string) => page.evaluate((hash) => void (location.hash = hash), path);
const problem = (page: Page) => page.locator('.nearby-error');

async function hostGame(host: Page): Promise<void> {
  await host.goto('./');
  await button(host, /^Play a friend/).click();
  await link(host, /^Nearby/).click();
  await inviteFriend(host, 'Bluetooth');
  await expect(host.getByText('Waiting for a friend')).toBeVisible();
}

async function findGame(guest: Page): Promise<void> {
  await nameField(guest).fill('<b>Bora');
  await chooseToJoin(guest, 'Bluetooth');
}

async function exchange(host: Page, guest: Page, white: string, black: string): Promise<void> {
  await playMove(host, white);
  await playMove(guest, black);
  for (const page of [host, guest]) await expect(moveButtons(page).last()).toHaveText(black);
}

test('a phone joins from the browser, walks away and back, reloads after its play time, and both keep the game', async ({ host, phone, simulator }) => {
  const { page } = phone;
  await hostGame(host);
  phone.drops = 4;
  await findGame(page);
  await expect(page.locator('.nearby-code')).toBeVisible({ timeout: 45_000 });
  await expectAccessible(page);
  await expectAccessible(host);
  await accept(host, page);
  await exchange(host, page, 'e3-e4', 'a6-a5');

  await simulator.ask('range out');
  await expect(page.getByText('Out of range')).toBeVisible();
  await phone.disconnect();
  const atTheLoss = await seat(page, 'white').innerText();
  await expect(host.getByText('Paused until <b>Bora is back')).toBeVisible();
  await playMove(host, 'h3-h4');
  await expect(host.getByText('Paused until <b>Bora is back')).toBeVisible();
  await expectAccessible(page);
  expect(await seat(page, 'white').innerText(), 'the clock stands').toBe(atTheLoss);
  await simulator.ask('range in');
  await playMove(page, 'b6-b5');
  await expect(moveButtons(host)).toHaveCount(4);
  await expect(host.getByText('Paused')).toBeHidden();

  // axe has opened other tabs, and Chromium lists devices only for the one in front.
  await page.bringToFront();
  await leaveMinutes(page, -30);
  await page.reload();
  await phone.disconnect();
  await expect(page.getByText('You have a game under way')).toBeVisible();
  await button(page, 'Continue').click();
  await exchange(host, page, 'g3-g4', 'c6-c5');
  await decide(page, 'Resign', 'Resign');
  for (const [side, record] of [[host, 'win'], [page, 'loss']] as const) {
    await expect(result(side)).toBeVisible();
    await expect.poll(() => storedResults(side)).toMatchObject([{ opponent: 'nearby', outcome: record, plies: 6 }]);
  }
  await button(page, 'Leave').click();
  await expect(host.getByRole('dialog')).toContainText('Your friend has left');
  await expect(page.getByText('That is all for today')).toBeVisible();
  for (const side of [host, page]) {
    await visit(side, '/games');
    await expect(rows(side)).toHaveText([/Ayşe.*<b>Bora/]);
  }
});

function storedResults(page: Page): Promise<unknown[]> {
  return page.evaluate(async () => {
    const done = (request: IDBRequest) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('dama'));
    return done(database.transaction('results').objectStore('results').getAll()).finally(() => database.close());
  });
}

test('a notification brings a move to a page whose timers sleep', async ({ host, phone }) => {
  const { page } = phone;
  await hostGame(host);
  await findGame(page);
  await accept(host, page);
  await exchange(host, page, 'e3-e4', 'a6-a5');
  await page.evaluate(async () => {
    const wait = setTimeout;
    globalThis.setTimeout = (run, ms) => (ms >= 1000 ? 0 : wait(run, ms));
    await new Promise((resolve) => wait(resolve, 1500));
  });
  await playMove(host, 'h3-h4');
  await expect(host.getByText('Paused until')).toBeVisible();
  await expect(moveButtons(page)).toHaveCount(2);
  await phone.notify();
  await expect(moveButtons(page)).toHaveCount(3);
});

test('a guest joins through its own dama, with a takeback, a rematch and parental controls', async ({ host, page, simulator }) => {
  await hostGame(host);
  await page.goto(`${simulator.urls[1]}#/nearby`);
  await expect(nameField(page)).toBeVisible();
  await expectAccessible(page);
  await findGame(page);
  await button(page, 'Join Ayşe').click();
  await button(host, 'Decline').click();
  await expect(problem(page)).toContainText('The host did not accept');
  await findGame(page);
  await expect(button(page, 'Join Ayşe')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Join Ayşe').click();
  await accept(host, page);

  await exchange(host, page, 'e3-e4', 'a6-a5');
  await button(page, 'Take back').click();
  await button(host, 'Accept').click();
  await playMove(page, 'b6-b5');
  await decide(host, 'Draw', 'Offer a draw');
  await button(page, 'Accept').click();
  await button(host, 'Rematch').click();
  await button(result(page), /Accept/).click();
  await exchange(page, host, 'c3-c4', 'h6-h5');
  await decide(host, 'Resign', 'Resign');
  await expect(result(host)).toContainText('You trail ½–1½ in the series.');
  await expect(result(page)).toContainText('You lead the series 1½–½.');
  await button(page, 'Rematch').click();
  await button(result(host), /Accept/).click();
  await exchange(host, page, 'd3-d4', 'h6-h5');
  await host.getByLabel('Message', { exact: true }).fill('Merhaba');
  await button(host, 'Send').click();
  await expect(page.getByRole('log')).toContainText('Merhaba');

  const parent = await page.context().newPage();
  await parent.goto(`${simulator.urls[1]}#/parental`);
  await parent.evaluate(() => localStorage.setItem('dama.parental.account', '{"format":1,"child":{"online":"on","chat":"presets"}}'));
  for (const side of [page, host]) {
    await expect(side.getByRole('log'), 'a child’s account has no typed chat').toHaveText('Only preset phrases are used in this game.');
    await expect(side.getByLabel('Message', { exact: true })).toBeHidden();
  }
  await chooseNewPin(parent, PIN);
  await keepRecoveryCode(parent);
  await parent.getByRole('switch', { name: 'Play nearby' }).uncheck();
  await expect(page.getByText('Parental controls have switched off')).toBeVisible();
  await expect(host.getByRole('dialog')).toContainText('Your friend has left');
  await expectAccessible(host);
  await link(host, 'Open the saved game').click();
  await expect(host).toHaveURL(/#\/game\/nearby-/);
  await expect(moveButtons(host)).toHaveText(['d3-d4', 'h6-h5']);
});

test('each fault of the machine has its own message, and a way out', async ({ page, simulator }) => {
  // The real binary, which has been told to use an adapter that is not there.
  await page.goto('./#/nearby');
  await inviteFriend(page, 'Bluetooth');
  await expect(problem(page)).toContainText(/No Bluetooth adapter|service is not running/);
  await expect(problem(page)).toContainText('Wi-Fi or hotspot');
  await expectAccessible(page);

  await page.goto(`${simulator.urls[0]}#/nearby`);
  const faults = { adapterOff: 'Bluetooth is off', noPermission: 'may not use', noService: 'not running', unsupported: 'not supported' };
  for (const [fault, text] of Object.entries(faults)) {
    await simulator.ask(`fault "${fault}"`);
    await chooseToJoin(page, 'Bluetooth');
    await expect(problem(page)).toContainText(text);
  }
  await page.goto(simulator.urls[0]);
  await button(page, 'Türkçe').click();
  await visit(page, '/nearby');
  await simulator.ask('fault "cannotHost"');
  for (const name of ['Oyun kur', /^Bluetooth/]) await button(page, name).click();
  await expect(problem(page)).toContainText('Bu cihaz Bluetooth ile oyun kuramıyor');
});

test('so has each fault of the browser', async ({ phone }) => {
  const { page } = phone;
  const expectProblem = async (text: string): Promise<void> => {
    await chooseToJoin(page, 'Bluetooth');
    await expect(problem(page)).toContainText(text);
    await expect(problem(page)).toContainText('QR code');
  };
  phone.choose = false;
  await expectProblem('No game was chosen');
  await phone.setAdapter('absent');
  await expectProblem('No Bluetooth adapter');
  await page.evaluate(() => void (navigator.bluetooth.requestDevice = () => Promise.reject(new DOMException('', 'SecurityError'))));
  await expectProblem('The browser may not use Bluetooth');
});

test('only the ways that a device has are offered', async ({ phone }) => {
  const { page } = phone;
  await button(page, 'Join a game').click();
  await expect(page.locator('.list-row b')).toHaveText(['Wi-Fi or hotspot', 'Bluetooth']);
  await button(page, 'Cancel').click();

  await page.evaluate(() => delete Navigator.prototype.bluetooth);
  await button(page, 'Join a game').click();
  await expect(page.getByText('Scan your friend’s code'), 'one way needs no question').toBeVisible();

  await page.evaluate(() => delete globalThis.RTCPeerConnection);
  await button(page, 'Cancel').click();
  await expect(page.getByText('This browser cannot connect straight to another device')).toBeVisible();
  await expect(link(page, 'Invite your friend by a link')).toHaveAttribute('href', '#/online/new');
});
