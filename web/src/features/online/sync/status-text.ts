import { locale } from '../../../core/i18n';
import { onlinePlay } from '../../../shared/limits';
import { owner } from '../../../shared/profiles/profiles';
import { t } from './messages';
import { isLoggedIn, report } from './report';

export const needsLogIn = (): boolean => !isLoggedIn.value || report.value?.failure === 'notLoggedIn';

/** How sync stands, in one line. */
export function statusText(): string {
  if (owner.value?.copy === undefined) return t('status.off');
  if (onlinePlay.value === 'off') return t('status.restricted');
  if (needsLogIn()) return t('status.loggedOut');
  const { syncedAt, waiting = 0, problems } = report.value ?? {};
  if (problems?.full) return t('status.full');
  if (waiting > 0) return t('status.waiting', { count: waiting });
  return syncedAt === undefined ? t('status.notYet') : t('status.synced', { when: timeText(syncedAt) });
}

export function timeText(at: number): string {
  const isToday = new Date(at).toDateString() === new Date().toDateString();
  return new Date(at).toLocaleString(locale.value, { dateStyle: isToday ? undefined : 'medium', timeStyle: 'short' });
}

/** The quota is stated in the same megabytes, of 2²⁰ bytes. */
export function sizeText(bytes: number): string {
  const [unit, amount] = bytes < 2 ** 20 ? ['kilobyte', Math.ceil(bytes / 2 ** 10)] : ['megabyte', bytes / 2 ** 20];
  return amount.toLocaleString(locale.value, { style: 'unit', unit, maximumFractionDigits: 1 }).replace(' ', '\u00a0');
}
