import { dueOn, type Repeat } from './due';
import { t } from './messages';
import { dueDay, type Card } from './schedule';

/** How many are due, or else when the next is. */
export function dueText(repeats: readonly Repeat[], today: number): string {
  const count = dueOn(repeats, today).length;
  if (count > 0) return t('due.count', { count });
  return repeats.length > 0 ? t('due.next', { days: Math.min(...repeats.map(({ day }) => day)) - today }) : t('due.none');
}

/** When one puzzle comes back. */
export function cardText(card: Card, today: number): string {
  const day = dueDay(card);
  return day === undefined ? t('card.learned') : t('card.back', { days: Math.max(0, day - today) });
}
