// Brings the browser's subscription, the server's copy and the service worker's context in line with the player's choice.
import { signal } from '@preact/signals';
import { language } from '../../../core/i18n';
import type { PushHours } from '../../../core/protocol/generated/wire';
import { listNotifications } from '../../../core/push/shown';
import { readContext, storeContext, subscribe, type PushContext } from '../../../core/push/subscription';
import { onlinePlay } from '../../../shared/limits';
import { lock } from '../../../shared/limits/lock';
import { deviceQuery } from '../api';
import { pushApi } from './api';
import { askPermission, choice, isOn } from './choice';
import { hoursInUtc } from './hours';

/** On a first visit the worker starts only once it has copied the whole app. */
const WORKER_TIMEOUT_MS = 60_000;

/** Why notifications, though on, may not come. */
export const renewalError = signal<unknown>(undefined);

/** All tabs share the subscription. */
const inTurn = async (work: () => Promise<void>): Promise<void> => navigator.locks.request('dama.push', work);

export function allowedHours(): PushHours | null {
  const controls = lock.value;
  return controls?.rules.hours ? hoursInUtc(controls.rules.hours, controls.timeZone, Date.now()) : null;
}

function activeWorker(): Promise<ServiceWorkerRegistration> {
  return new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error('The service worker has not started')), WORKER_TIMEOUT_MS);
    navigator.serviceWorker.ready.then(resolve, reject);
  });
}

const sameControls = (one: Pick<PushContext, 'query' | 'hours'>, other: typeof one): boolean =>
  one.query === other.query && one.hours?.from === other.hours?.from && one.hours?.to === other.hours?.to;

async function start(): Promise<void> {
  const registration = await activeWorker();
  const before = await readContext(registration);
  const now = { format: 1, language: language.peek(), query: deviceQuery.peek(), hours: allowedHours() } as const;
  // This much needs no network.
  if (before && before.language !== now.language) await storeContext(registration, { ...before, language: now.language });
  try {
    const { key, subscribed } = await pushApi.status();
    const subscription = await subscribe(registration, key, now.hours);
    if (subscribed && before?.endpoint === subscription.endpoint && sameControls(before, now)) return;
    await pushApi.subscribe(subscription);
    await storeContext(registration, { ...now, endpoint: subscription.endpoint });
  } catch (error) {
    // The server would go on pushing what a parent may just have forbidden.
    if (before && !sameControls(before, now)) await (await registration.pushManager.getSubscription())?.unsubscribe();
    throw error;
  }
}

async function stop(): Promise<void> {
  const registration = await navigator.serviceWorker.getRegistration();
  if (!registration || !(await readContext(registration))) return;
  for (const shown of await listNotifications(registration)) shown.close();
  const ends = [registration.pushManager.getSubscription().then((known) => known?.unsubscribe()), pushApi.unsubscribe()];
  // Both are waited for, so that neither undoes a later start. One is enough: the push service tells the server too.
  await Promise.allSettled(ends);
  await Promise.any(ends);
  await storeContext(registration, undefined);
}

export function renew(): Promise<void> {
  return inTurn(() => (isOn.peek() && onlinePlay.peek() !== 'off' ? start() : stop())).then(
    () => (renewalError.value = undefined),
    (error: unknown) => void (renewalError.value = error),
  );
}

/** Call it straight from a tap. False if the browser's prompt was refused or closed. */
export async function turnOn(): Promise<boolean> {
  if (!(await askPermission())) return false;
  await inTurn(async () => {
    await start();
    choice.store({ format: 1, on: true });
  });
  return true;
}

export const turnOff = (): void => choice.store({ format: 1, on: false });
