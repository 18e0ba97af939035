// The service worker's part in notifications.
import type { PushStatus } from '../../protocol/generated/wire';
import type { OpenRequest } from '../../pwa/worker/protocol';
import type { NotificationData } from '../notification-data';
import { replaceNotification } from '../shown';
import { readContext, subscribe } from '../subscription';
import { isWithin, notificationOf } from './notification';

declare const self: ServiceWorkerGlobalScope;

const { registration } = self;

/** The one last in use comes first. */
async function pages(): Promise<WindowClient[]> {
  const windows = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  return windows.filter(({ url }) => url.startsWith(registration.scope));
}

async function show(data: PushMessageData | null): Promise<void> {
  const context = await readContext(registration);
  const content = notificationOf(() => data?.json(), context?.language ?? navigator.language.slice(0, 2));
  // An open page announces it itself. And a phone that was off may get a push after its allowed hours.
  const isQuiet = (await pages()).some(({ visibilityState }) => visibilityState === 'visible') || !isWithin(context?.hours, Date.now());
  const options = { ...content, icon: 'icons/icon-192.png', renotify: true, silent: isQuiet || null };
  await replaceNotification(registration, options);
}

async function open({ path }: NotificationData): Promise<void> {
  const [address, known] = [`${registration.scope}#${path}`, await pages()];
  const page = known.find(({ url }) => url === address) ?? known[0];
  if (!page) return void (await self.clients.openWindow(address));
  // Not `navigate`, which may load the page anew.
  page.postMessage({ open: path } satisfies OpenRequest);
  await page.focus();
}

/** If it fails, the next page to open does it. */
async function subscribeAgain(): Promise<void> {
  const context = await readContext(registration);
  if (!context) return;
  const address = (path: string): string => `${registration.scope}api/me/${path}?${context.query}`;
  const status = await fetch(address('push'));
  if (!status.ok) return;
  const { key } = (await status.json()) as PushStatus;
  const body = JSON.stringify(await subscribe(registration, key, context.hours));
  await fetch(address('push/subscription'), { method: 'PUT', headers: { 'content-type': 'application/json' }, body });
}

self.addEventListener('push', (event) => event.waitUntil(show(event.data)));
self.addEventListener('pushsubscriptionchange', (event) => event.waitUntil(subscribeAgain()));
self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.data as NotificationData));
});
