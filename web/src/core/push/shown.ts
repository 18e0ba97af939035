// Chromium forgets a notification that is listed while it is being shown: it stays on screen, but can no longer be
// listed or closed. So the pages and the service worker take turns.

export const NOTIFICATIONS_LOCK = 'dama.notifications';

export const listNotifications = async (registration: ServiceWorkerRegistration): Promise<Notification[]> =>
  navigator.locks.request(NOTIFICATIONS_LOCK, () => registration.getNotifications());

export const replaceNotification = async (registration: ServiceWorkerRegistration, options: NotificationOptions & { tag: string }): Promise<void> =>
  navigator.locks.request(NOTIFICATIONS_LOCK, async () => {
    // Safari does not replace by tag.
    for (const older of await registration.getNotifications({ tag: options.tag })) older.close();
    await registration.showNotification('Dama', options);
  });
