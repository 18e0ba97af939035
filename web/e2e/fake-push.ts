import type { BrowserContext, Page, Worker } from '@playwright/test';
import { NOTIFICATIONS_LOCK } from '../src/core/push/shown';

/**
 * Replaces the browser's push service, in a page or a worker. Its one subscription is kept in a cache, which both see.
 * The endpoint is the test server's own address, which its `--push-host` allows.
 */
export function fakePushManager(): void {
  // From the example in RFC 8291.
  const keys = { p256dh: 'BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4', auth: 'BTBZMqHH6r4Tts7J_aSIgg' };
  if (typeof PushManager === 'undefined') return;
  Object.assign(PushManager.prototype, {
    async getSubscription(): Promise<unknown> {
      const stored = await (await caches.match('/fake-push'))?.json();
      if (!stored) return null;
      const key = Uint8Array.from(atob(stored.key.replaceAll('-', '+').replaceAll('_', '/')), (char) => char.charCodeAt(0));
      return { endpoint: stored.endpoint, options: { applicationServerKey: key.buffer }, toJSON: () => ({ keys }), unsubscribe: () => caches.delete('fake-push') };
    },
    async subscribe({ applicationServerKey: key }: PushSubscriptionOptionsInit): Promise<unknown> {
      const endpoint = `https://${location.host}/push/${crypto.randomUUID()}`;
      await (await caches.open('fake-push')).put('/fake-push', Response.json({ endpoint, key }));
      return this.getSubscription();
    },
  });
}

/** The prompt gives `answer`, and `prompts` in local storage counts how often it was shown. */
export async function fakePush(context: BrowserContext, answer: NotificationPermission = 'granted'): Promise<void> {
  await context.grantPermissions(['notifications']);
  await context.addInitScript(fakePushManager);
  await context.addInitScript((given) => {
    if (typeof Notification === 'undefined') return;
    Object.defineProperty(Notification, 'permission', { get: () => localStorage.permission ?? 'default' });
    Notification.requestPermission = async () => {
      localStorage.prompts = Number(localStorage.prompts ?? 0) + 1;
      return (localStorage.permission = given);
    };
  }, answer);
}

export async function workerOf(page: Page): Promise<Worker> {
  await page.evaluate(() => navigator.serviceWorker.ready);
  return page.context().serviceWorkers()[0] ?? page.context().waitForEvent('serviceworker');
}

/** Hands the worker a decrypted push, as the browser does. */
export async function deliver(page: Page, data: string): Promise<void> {
  const session = await page.context().newCDPSession(page);
  const { origin } = new URL((await workerOf(page)).url());
  const registrationId = await new Promise<string>((resolve) => {
    session.on('ServiceWorker.workerRegistrationUpdated', ({ registrations: [first] }) => first && resolve(first.registrationId));
    void session.send('ServiceWorker.enable');
  });
  await session.send('ServiceWorker.deliverPushMessage', { origin, registrationId, data });
  await session.detach();
}

export const shownNotifications = (page: Page): Promise<string[]> =>
  page.evaluate(async (lock) => {
    const registration = await navigator.serviceWorker.ready;
    const shown = await navigator.locks.request(lock, () => registration.getNotifications());
    return shown.map(({ body }) => body).sort();
  }, NOTIFICATIONS_LOCK);
