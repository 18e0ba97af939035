// No notice here is made while its player is subscribed, so the server has nothing to push. `deliver` plays its part.
import { expect, type APIRequestContext, type Locator, type Page } from '@playwright/test';
import { WHOLE_BROWSER } from '../playwright.config';
import type { Notices, PushStatus } from '../src/core/protocol/generated/wire';
import { NOTIFICATIONS_LOCK } from '../src/core/push/shown';
import { expectAccessible } from './accessibility';
import { deliver, fakePush, fakePushManager, shownNotifications, workerOf } from './fake-push';
import { button } from './game';
import { freshName, PASSWORD, test } from './online';
import { skipPainting } from './unpainted';

declare const self: { registration: ServiceWorkerRegistration } & EventTarget;

test.use({ ...WHOLE_BROWSER, serviceWorkers: 'allow', viewport: { width: 390, height: 844 } });
test.beforeEach(({ context }) => skipPainting(context));

const TERMS = { game: { variant: 'turkish', clock: null, rated: false, fen: null }, days: 3, color: null };

const deviceSwitch = (page: Page): Locator => page.getByRole('switch', { name: 'Notifications on this device' });
const offer = (page: Page): Locator => page.getByRole('group', { name: 'While Dama is closed' });
const status = async (page: Page): Promise<PushStatus> => (await page.request.get('./api/me/push')).json();
const expectSubscribed = (page: Page, wanted: boolean): Promise<void> => expect.poll(async () => (await status(page)).subscribed).toBe(wanted);
const prompts = (page: Page): Promise<number> => page.evaluate(() => Number(localStorage.prompts ?? 0));
const hasBrowserSubscription = (page: Page): Promise<boolean> => page.evaluate(() => caches.has('fake-push'));

async function register(request: APIRequestContext, stem: string): Promise<string> {
  const name = freshName(stem);
  await expect(await request.post('./api/register', { data: { name, password: PASSWORD } })).toBeOK();
  return name;
}

async function challenge(request: APIRequestContext, to: object): Promise<string> {
  return (await (await request.post('./api/challenges', { data: { terms: TERMS, to } })).json()).id;
}

async function turnOn(page: Page): Promise<void> {
  await page.goto('./#/notices');
  await deviceSwitch(page).check();
  await expect(page.getByRole('switch', { name: 'Results' })).toBeVisible({ timeout: 60_000 });
}

function setControls(page: Page, rules: object): Promise<void> {
  const secret = { salt: '', hash: '', N: 2, r: 1, p: 1 };
  const lock = { format: 1, pin: secret, recovery: secret, timeZone: 'Europe/Istanbul', clockTrustedAt: 0, rules: { online: 'on', chat: 'on', bluetooth: true, ...rules } };
  return page.evaluate((stored) => {
    localStorage.setItem('dama.parental', JSON.stringify(stored));
    dispatchEvent(new StorageEvent('storage', { key: 'dama.parental' }));
  }, lock);
}

test('the offer asks the browser only on a tap, and comes back once after “Not now”', async ({ page, context }) => {
  await fakePush(context);
  await register(page.request, 'Ann');
  await page.goto(`./#/challenge/${await challenge(page.request, { type: 'link' })}`);
  await expect(offer(page)).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Not now').click();
  await expect(offer(page)).toBeHidden();
  expect(await prompts(page)).toBe(0);

  await page.clock.setFixedTime(Date.now() + 15 * 86_400_000);
  await page.reload();
  await button(page, 'Turn on').click();
  await expect(page.getByText('Notifications are on.')).toBeVisible({ timeout: 60_000 });
  await expect(offer(page)).toBeHidden();
  expect([await prompts(page), (await status(page)).subscribed]).toEqual([1, true]);
});

test('a push is shown in the app’s language, replaces its like, opens its screen and goes once it is dealt with', async ({ page, context, request }) => {
  await fakePush(context);
  const [name, host] = [await register(page.request, 'Bob'), await register(request, 'Ann')];
  await turnOn(page);
  // Only while the subscription is away, since the challenge would be pushed.
  await page.goto('./#/settings');
  await page.request.delete('./api/me/push/subscription');
  const id = await challenge(request, { type: 'player', name });
  const { notices } = (await (await page.request.get('./api/me/notices')).json()) as Notices;
  const push = JSON.stringify({ tag: id, notice: notices[0] });
  await deliver(page, push);
  await expect.poll(() => shownNotifications(page)).toEqual([`${host} challenges you.`]);

  await page.getByRole('radio', { name: 'Türkçe' }).check();
  await expectSubscribed(page, true);
  await deliver(page, push);
  await expect.poll(() => shownNotifications(page)).toEqual([`${host} size meydan okuyor.`]);

  await (await workerOf(page)).evaluate(async () => {
    const [notification] = await self.registration.getNotifications();
    // Only a real tap may focus a window.
    self.dispatchEvent(Object.assign(new Event('notificationclick'), { notification, waitUntil: (work: Promise<void>) => work.catch(() => undefined) }));
  });
  await expect(page).toHaveURL(new RegExp(`#/challenge/${id}$`));
  await expect.poll(() => shownNotifications(page)).toEqual([]);

  await page.goto('./licences.txt');
  await request.delete(`./api/challenges/${id}`);
  await deliver(page, push);
  await deliver(page, 'not JSON');
  await expect.poll(() => shownNotifications(page)).toEqual([`${host} size meydan okuyor.`, 'Sizi bekleyen bir şey var.']);
  await page.goto('./');
  await expect.poll(() => shownNotifications(page)).toEqual([]);
});

test('no notification is lost to other pushes, or to a page that is looking through those shown', async ({ page, context }) => {
  await fakePush(context);
  await register(page.request, 'Eda');
  await turnOn(page);
  // With no list of notices, the page closes none.
  await context.route('**/api/me/notices*', (route) => route.abort());
  await page.evaluate((lock) => {
    // One look after another, so that none pile up on a slow machine.
    const look = async (): Promise<void> => {
      document.dispatchEvent(new Event('visibilitychange'));
      await navigator.serviceWorker.getRegistration();
      await navigator.locks.request(lock, () => undefined);
      setTimeout(look);
    };
    void look();
  }, NOTIFICATIONS_LOCK);
  const notice = { seq: 1, at: 1, from: null, about: { type: 'challengeExpired', challenge: 'c' } };
  await Promise.all(Array.from({ length: 10 }, (_, tag) => deliver(page, JSON.stringify({ tag: String(tag), notice }))));
  await expect.poll(() => shownNotifications(page)).toHaveLength(10);
});

test('the subscription follows the switches, the session, the browser and the parental controls', async ({ page, context }) => {
  await fakePush(context);
  await register(page.request, 'Cem');
  await turnOn(page);
  await expectAccessible(page);
  await page.getByRole('switch', { name: 'Results' }).uncheck();
  await page.getByRole('switch', { name: 'Challenges' }).uncheck();
  await expect.poll(async () => (await status(page)).kinds).toEqual({ challenges: false, moves: true, deadlines: true, results: false, friends: true });

  await page.request.delete('./api/me/push/subscription');
  const worker = await workerOf(page);
  await worker.evaluate(fakePushManager);
  await worker.evaluate(async () => {
    await caches.delete('fake-push');
    await new Promise((waitUntil) => self.dispatchEvent(Object.assign(new Event('pushsubscriptionchange'), { waitUntil })));
  });
  expect((await status(page)).subscribed).toBe(true);

  await page.request.post('./api/logout');
  await register(page.request, 'Dan');
  await expectSubscribed(page, true);

  const renewal = page.waitForRequest((sent) => sent.method() === 'PUT' && sent.url().includes('online=private'));
  await setControls(page, { online: 'private', hours: { from: 8 * 60, to: 20 * 60 } });
  expect((await renewal).postDataJSON().hours).toEqual({ from: 5 * 60, to: 17 * 60 });
  await (await renewal).response();

  // The server cannot be told, so the browser's subscription is ended instead.
  await context.route('**/api/me/push*', (route) => route.abort());
  await setControls(page, { online: 'private', hours: { from: 9 * 60, to: 10 * 60 } });
  await expect.poll(() => hasBrowserSubscription(page)).toBe(false);
  await context.unrouteAll();
  await setControls(page, { online: 'off' });
  await expectSubscribed(page, false);
  await setControls(page, {});
  await expectSubscribed(page, true);

  await deviceSwitch(page).uncheck();
  await expectSubscribed(page, false);
  await expect.poll(() => hasBrowserSubscription(page)).toBe(false);
});

test.describe(() => {
  test.use({ serviceWorkers: 'block' });

  test('the settings say why there can be no notifications', async ({ page, context }) => {
    await fakePush(context, 'denied');
    await page.goto('./#/notices');
    await deviceSwitch(page).click();
    await expect(page.getByText('Notifications from Dama are blocked.')).toBeVisible();

    await context.addInitScript(() => Object.defineProperties(navigator, { standalone: { value: false }, maxTouchPoints: { value: 5 } }));
    await page.reload();
    await expect(page.getByText('notifications need Dama on the Home Screen')).toBeVisible();

    await context.addInitScript(() => Object.defineProperty(window, 'isSecureContext', { value: false }));
    await page.reload();
    await expect(page.getByText('whose address begins with https')).toBeVisible();

    await context.route('**/api/me/push?*', (route) => route.fulfill({ status: 404, json: { code: 'notFound', message: '', retryAfterMs: null } }));
    await page.reload();
    await expect(page.getByText('too old to send notifications')).toBeVisible();
  });
});
