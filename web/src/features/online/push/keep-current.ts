// Keeps the subscription right as the account, the language and the controls change, and closes what has been dealt with.
import { computed } from '@preact/signals';
import { language } from '../../../core/i18n';
import type { NotificationData } from '../../../core/push/notification-data';
import { listNotifications } from '../../../core/push/shown';
import { address } from '../../../core/router';
import { onlinePlay } from '../../../shared/limits';
import { api, deviceQuery } from '../api';
import { account, channel } from '../connection';
import { news } from '../news';
import { choice, isOn, isSupported } from './choice';
import { allowedHours, renew } from './subscription';

let keeping = false;

const dataOf = (notification: Notification): NotificationData => notification.data as NotificationData;

async function closeWhatIsDone(): Promise<void> {
  if (!isOn.peek() || document.hidden) return;
  const registration = await navigator.serviceWorker.getRegistration();
  const shown = registration ? await listNotifications(registration) : [];
  const isHere = (notification: Notification): boolean => dataOf(notification).path === address.peek().path;
  for (const notification of shown.filter(isHere)) notification.close();
  if (shown.every(isHere) || !channel.connected.peek()) return;
  // Read after the notifications, so that it has the notice of each.
  const { notices, inbox } = await api.notices();
  const waits = ({ seq, at }: NotificationData): boolean =>
    notices.some((notice) => notice.seq > inbox.read && (seq === undefined || (notice.seq === seq && notice.at === at)));
  for (const notification of shown) if (!waits(dataOf(notification))) notification.close();
}

export function keepPushCurrent(): void {
  if (keeping || !isSupported) return;
  keeping = true;
  // A subscription ends with its session, and each new session brings a new connection.
  const session = computed(() => (channel.connected.value ? account.value?.id : undefined));
  const settings = computed(() => choice.value && JSON.stringify([isOn.value, language.value, deviceQuery.value, onlinePlay.value, allowedHours()]));
  settings.subscribe((chosen) => chosen && void renew());
  session.subscribe((id) => id && isOn.peek() && void renew());

  // At worst one stays until it is swiped away.
  const tidy = (): void => void closeWhatIsDone().catch(() => undefined);
  computed(() => `${session.value} ${news.value} ${address.value.path}`).subscribe(tidy);
  document.addEventListener('visibilitychange', tidy);
}
