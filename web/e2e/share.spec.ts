import { expect, type Locator, type Page } from '@playwright/test';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { GifReader } from 'omggif';
import { PNG } from 'pngjs';
import { expectAccessible } from './accessibility';
import { boardFen, expectFen } from './board';
import { fakePhone } from './fake-phone';
import { button, chooseFromShareSheet, link, moveButtons, playMoves, seat, startGame } from './game';
import { leaveMinutes } from './parental';
import { startStaticHost } from './static-host';
import { chooseOption, rows } from './stored';
import { skipPainting, test } from './unpainted';

const [NAMED, DAMEO, CAPTURE, POSITION] = JSON.parse(readFileSync(new URL('../src/shared/game-link/links-v1.fixture.json', import.meta.url), 'utf8')).map(({ code }) => code) as string[];

test.use({ viewport: { width: 360, height: 640 }, permissions: ['clipboard-read', 'clipboard-write'] });

const sheet = (page: Page): Locator => page.getByRole('dialog', { name: 'Share' });
const clipboard = (page: Page): Promise<string> => page.evaluate(() => navigator.clipboard.readText());

async function press(page: Page, name: string): Promise<void> {
  await button(sheet(page), name).click();
}

async function openSheet(page: Page, code: string): Promise<void> {
  await page.goto(`./#/g/${code}`);
  await button(page, 'Share').click();
}

async function copyLink(page: Page): Promise<string> {
  await press(page, 'Copy link');
  await expect(sheet(page)).toBeHidden();
  return clipboard(page);
}

async function downloaded(page: Page, name: string): Promise<{ name: string; bytes: Buffer }> {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, name)]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

/** The men and kings in a picture, told by the brightness of each square, with Black at the bottom. */
function piecesIn(pixels: Uint8Array, width: number): { white: string; black: string } {
  const scale = width / 1080;
  const found = { white: [] as string[], black: [] as string[] };
  for (const [column, file] of [...'hgfedcba'].entries()) {
    for (let row = 0; row < 8; row++) {
      // Beside the middle, where neither a king's star nor an arrow lies.
      const [x, y] = [108 + (column + 0.3) * 108, 230 + (row + 0.28) * 108].map((at) => Math.round(at * scale));
      const [red, green, blue] = pixels.subarray((y * width + x) * 4);
      if (green > 190 && blue > 150) found.white.push(file + (row + 1));
      if (Math.max(red, green, blue) < 110) found.black.push(file + (row + 1));
    }
  }
  return { white: found.white.sort().join(' '), black: found.black.sort().join(' ') };
}

/** A share sheet as Chromium's on a phone: it wants a fresh tap and a common type of file. It ends as `shareEnds` says. */
function fakeShareSheet(): void {
  const scope = Object.assign(globalThis, { sent: [] as unknown[], shareEnds: '' });
  navigator.canShare = () => true;
  navigator.share = async ({ files = [], ...rest } = {}) => {
    const allowed = navigator.userActivation.isActive && files.every(({ name }) => /\.(png|gif|txt)$/.test(name));
    if (!allowed || scope.shareEnds) throw new DOMException('', scope.shareEnds || 'NotAllowedError');
    scope.sent.push(files[0] ? `${files[0].name} ${files[0].type} ${(await files[0].text()).slice(1, 4)}` : rest);
  };
}

test('a link takes a game, at the move shown, to a stranger, who can keep it once and go on from it', async ({ page, browser, baseURL }) => {
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(...(/ShareOptions.*\.js|paint\.worker/.exec(request.url()) ?? [])));
  await startGame(page);
  await playMoves(page, 'e3-e4', 'e6-e5', 'e4xe6xe8');
  expect(fetched).toEqual([]);
  await button(page, 'Previous move').click();
  const shown = await boardFen(page);
  await chooseFromShareSheet(page, 'Copy link');
  await expect(page.getByText('Link copied')).toBeVisible();
  expect(fetched[0]).toContain('ShareOptions');
  const address = await clipboard(page);
  await page.goto(address);
  await expect(button(page, 'Saved')).toBeVisible();

  const context = await browser.newContext({ baseURL });
  await skipPainting(context);
  const friend = await context.newPage();
  await friend.goto(`${address}).`);
  await expectFen(friend, shown);
  await expect(moveButtons(friend)).toHaveText(['e3-e4', 'e6-e5', 'e4×e6×e8']);
  await expectAccessible(friend);
  await button(friend, 'Save').evaluate((save: HTMLElement) => [save.click(), save.click()]);
  await expect(button(friend, 'Saved')).toBeVisible();
  await friend.reload();
  await expect(button(friend, 'Saved')).toBeVisible();

  await button(friend, 'Watch the game').click();
  await expect(moveButtons(friend).last()).toHaveAttribute('aria-current', 'true');
  const last = await boardFen(friend);
  await button(friend, 'Play on').click();
  await expect(friend).toHaveURL((url) => url.hash === `#/new?${new URLSearchParams({ variant: 'turkish', fen: last })}`);
  await friend.goBack();
  await expectFen(friend, last);
  await button(friend, 'Rules').click();
  await expect(friend.getByRole('dialog')).toContainText('Turkish draughts');
  await friend.keyboard.press('Escape');
  await button(friend, 'Analyse').click();
  await expect(friend).toHaveURL(/#\/analysis/);
  await expectFen(friend, last);

  await friend.goto('./#/games');
  await expect(rows(friend)).toHaveCount(1);
  await chooseOption(friend, 'White – Black', 'Share');
  expect(String((await downloaded(friend, 'Download game (PDN)')).bytes)).toContain('1. e3-e4 e6-e5 2. e4xe6xe8');
  await context.close();
});

test('the picture shows the position, and the GIF each jump, in few bytes', async ({ page }) => {
  await openSheet(page, CAPTURE);
  await expect(sheet(page).getByRole('img')).toHaveAccessibleName(/Black wins/);
  await expectAccessible(page);
  const picture = await downloaded(page, 'Download picture');
  const png = PNG.sync.read(picture.bytes);
  expect([picture.name, png.width, png.height]).toEqual(['turkish.png', 1080, 1350]);
  expect(piecesIn(png.data, png.width)).toEqual({ white: 'a2 h1', black: 'a8 e2' });

  await button(page, 'Share').click();
  await press(page, 'Make GIF');
  await expect(button(page, 'Download GIF')).toBeFocused();
  const gif = new GifReader((await downloaded(page, 'Download GIF')).bytes);
  const pixels = new Uint8Array(gif.width * gif.height * 4);
  const frames = Array.from({ length: gif.numFrames() }, (_, index) => {
    gif.decodeAndBlitFrameRGBA(index, pixels);
    return { ...piecesIn(pixels, gif.width), ms: gif.frameInfo(index).delay * 10 };
  });
  expect(frames).toEqual([
    { white: 'a2 c5 d4 e3 h1', black: 'a8 c6', ms: 1200 },
    { white: 'a2 d4 e3 h1', black: 'a8 c4', ms: 400 },
    { white: 'a2 e3 h1', black: 'a8 e4', ms: 400 },
    { white: 'a2 h1', black: 'a8 e2', ms: 4000 },
  ]);
  expect(gif.loopCount()).toBe(0);
  for (const index of [1, 2, 3]) expect(gif.frameInfo(index)).toMatchObject({ has_local_palette: false, disposal: 1 });
  expect(gif.frameInfo(2).data_length).toBeLessThan(gif.frameInfo(0).data_length / 10);
});

test.describe('in Arabic', () => {
  test.use({ locale: 'ar-KW' });

  test('the picture has the Arabic font and starts at the right, and its board is not mirrored', async ({ page }) => {
    const texts = JSON.parse(readFileSync(new URL('../src/locales/ar/share.json', import.meta.url), 'utf8'));
    const { title } = JSON.parse(readFileSync(new URL('../src/locales/ar/share-sheet.json', import.meta.url), 'utf8'));
    await page.addInitScript(() => {
      const { written } = Object.assign(globalThis, { written: [] as unknown[] });
      const { fillText } = CanvasRenderingContext2D.prototype;
      CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
        const hasFont = this.font.includes('Arabic') && document.fonts.check(this.font, text);
        if (/\p{Script=Arabic}/u.test(text)) written.push({ hasFont, direction: this.direction, isOnRight: x > 540 });
        fillText.call(this, text, x, y);
      };
    });
    await page.goto(`./#/g/${CAPTURE}`);
    await button(page, title).click();
    const [download] = await Promise.all([page.waitForEvent('download'), button(page, texts.downloadPicture).click()]);
    const png = PNG.sync.read(readFileSync(await download.path()));
    expect(piecesIn(png.data, png.width)).toEqual({ white: 'a2 h1', black: 'a8 e2' });
    // The title, two names, the result and its reason.
    expect(await page.evaluate('written')).toEqual(Array.from({ length: 5 }, () => ({ hasFont: true, direction: 'rtl', isOnRight: true })));
  });
});

test('a GIF can be cancelled, and what could not be fetched says so and can be tried again', async ({ page, context }) => {
  await context.route(/paint\.worker/, (route) => route.abort());
  await openSheet(page, CAPTURE);
  await expect(sheet(page).getByRole('alert')).toContainText('could not be drawn');
  await expect(button(page, 'Download picture')).toBeDisabled();
  await context.unrouteAll();
  await press(page, 'Try again');
  await expect(sheet(page).getByRole('img')).toBeVisible();

  const held = context.waitForEvent('request', (request) => request.url().includes('gif.worker'));
  await context.route(/gif\.worker/, () => undefined);
  await press(page, 'Make GIF');
  await held;
  await expect(page.getByRole('progressbar', { name: 'Making the GIF' })).toBeVisible();
  await press(page, 'Cancel');
  await expect(page.getByRole('progressbar')).toBeHidden();
  await expect(button(page, 'Make GIF')).toBeVisible();
});

test('a sheet that cannot be fetched says so', async ({ page, context }) => {
  await context.route(/ShareOptions/, (route) => route.abort());
  await openSheet(page, POSITION);
  await expect(sheet(page).getByRole('alert')).toContainText('Sharing could not be loaded.');
});

test('each format goes through the browser’s share sheet, and closing that is no error', async ({ page }) => {
  await page.addInitScript(fakeShareSheet);
  const endShare = (name: string): Promise<unknown> => page.evaluate((shareEnds) => void Object.assign(globalThis, { shareEnds }), name);
  await openSheet(page, CAPTURE);
  await endShare('AbortError');
  await press(page, 'Share link');
  await press(page, 'Share picture');
  await expect(page.locator('.toast')).toHaveCount(0);
  await endShare('DataError');
  await press(page, 'Share picture');
  await expect(sheet(page)).toContainText('The browser would not share it.');
  await endShare('');
  for (const names of [['Share link'], ['Share picture'], ['Make GIF', 'Share GIF'], ['Share game (PDN)']]) {
    for (const name of names) await press(page, name);
    await expect(sheet(page)).toBeHidden();
    await button(page, 'Share').click();
  }
  expect(await page.evaluate('sent')).toEqual([
    { title: 'Turkish draughts', url: page.url() },
    'turkish.png image/png PNG',
    'turkish.gif image/gif IF8',
    'turkish.pdn.txt text/plain Whi',
  ]);
});

test('names stay text, anybody can leave them out, and a child’s never go out', async ({ page }) => {
  await page.goto(`./#/g/${DAMEO}`);
  await expect(seat(page, 'black')).toContainText('<b>Bob</b>');

  await openSheet(page, NAMED);
  await expect(page.getByRole('main')).toContainText('White wins. Black resigned.');
  const names = page.getByRole('switch', { name: 'Include names' });
  const preview = sheet(page).getByRole('img');
  await expect(preview).toHaveAccessibleName(/Kulüp finali: Çağla against Ann/);
  expect(await copyLink(page)).toBe(page.url());
  await button(page, 'Share').click();
  await names.uncheck();
  await expect(preview).toHaveAccessibleName(/Turkish draughts: White against Black/);
  const nameless = await copyLink(page);
  await page.reload();
  await button(page, 'Share').click();
  await expect(names).not.toBeChecked();
  const picture = await downloaded(page, 'Download picture');

  for (const becomeChild of [
    () => page.evaluate(() => localStorage.setItem('dama.parental.account', JSON.stringify({ format: 1, child: { online: 'on', chat: 'on' } }))).then(() => page.reload()),
    () => page.evaluate(() => localStorage.removeItem('dama.parental.account')).then(() => page.reload()).then(() => leaveMinutes(page, 60)),
  ]) {
    await page.evaluate(() => localStorage.setItem('dama.share', JSON.stringify({ format: 1, names: true })));
    await becomeChild();
    await button(page, 'Share').click();
    await expect(names).toBeDisabled();
    expect(await copyLink(page)).toBe(nameless);
  }
  await button(page, 'Share').click();
  expect((await downloaded(page, 'Download picture')).bytes.equals(picture.bytes)).toBe(true);
  await button(page, 'Share').click();
  const pdn = await downloaded(page, 'Download game (PDN)');
  expect(`${pdn.name} ${pdn.bytes}`).not.toMatch(/Çağla|Ann|Kulüp/);

  await page.goto(nameless);
  await expect(moveButtons(page)).toHaveCount(60);
  await expect(page.getByRole('main')).not.toContainText(/Çağla|Ann|Kulüp/);
});

test('a link that cannot be read says why, and leads to where a whole one can be pasted', async ({ page }) => {
  const sealed = (text: string): string => text + createHash('sha256').update(text).digest('hex').slice(0, 8);
  const messages = [
    [sealed(`2${NAMED.slice(1, -8)}`), 'This link needs a newer Dama'],
    [NAMED.slice(0, 100), 'This link is cut off'],
    [NAMED.replace('AB4', 'AB5'), 'This link is damaged'],
    [NAMED.repeat(3000), 'This link is too long'],
    // Turkish moves, said to be Dameo's.
    [sealed(NAMED.slice(0, -8).replace('AB4', 'EB4')), 'This game breaks the rules'],
  ];
  for (const [code, message] of messages) {
    await page.goto(`./#/g/${code}`);
    await expect(page.getByRole('heading', { level: 2 })).toHaveText(message);
  }
  await expectAccessible(page);
  await link(page, 'Paste a link or a game').click();
  await page.getByRole('textbox').fill(`Look at this: https://club.example/dama/#/g/${POSITION}.`);
  await button(page, 'Import').click();
  await expectFen(page, 'B:WKa1,c3:BKd8,h7');
  await expect(button(page, 'Save')).toBeHidden();
});

for (const [server, start, reach] of [
  [undefined, 'dama://open', 'opens only in the Dama app'],
  ['https://club.example/dama/', 'https://club.example/dama/', 'opens in any browser'],
]) {
  test(`the phone app’s link begins with ${start}, and its files go to the system`, async ({ page, baseURL }) => {
    await page.route('https://club.example/**', (route) => route.abort());
    const phone = await fakePhone(page, { site: baseURL!, server });
    await phone.open();
    phone.openLink(`dama://open#/g/${CAPTURE}`);
    await button(page, 'Share').click();
    await expect(sheet(page)).toContainText(reach);
    await press(page, 'Share link');
    await expect(sheet(page)).toBeHidden();
    expect(phone.calls('Share.share')).toEqual([{ title: 'Turkish draughts', url: `${start}#/g/${CAPTURE}` }]);
    if (server) return;

    await button(page, 'Share').click();
    await press(page, 'Share picture');
    await expect(sheet(page)).toBeHidden();
    const [uri] = phone.calls('Share.share')[1].files as string[];
    expect(piecesIn(PNG.sync.read(phone.files.get(uri)).data, 1080)).toEqual({ white: 'a2 h1', black: 'a8 e2' });
  });
}

test.describe('on a static host under a sub-path', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a link opens, and a game is shared, with no network', async ({ page, context }) => {
    const host = await startStaticHost();
    await page.goto(host.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller, undefined, { timeout: 60_000 }).finally(host.stop);
    await context.setOffline(true);
    await page.goto('about:blank');
    await page.goto(`${host.url}#/g/${CAPTURE}`);
    await button(page, 'Share').click();
    await press(page, 'Make GIF');
    await expect(sheet(page)).toContainText('GIF ready');
    expect(await copyLink(page)).toBe(`${host.url}#/g/${CAPTURE}`);
  });
});
