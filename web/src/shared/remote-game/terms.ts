import { isolate } from '../../core/i18n';
import type { GameSettings } from '../../core/protocol/generated/wire';
import { t } from './messages';

/** Such as "3 days a move". */
const daysText = (days: number): string => t('daysAMove', { days });

/** Such as "5+3 · Rated". A slow game has `days`. */
export function termsText({ clock, rated }: Pick<GameSettings, 'clock' | 'rated'>, days?: number | null): string {
  const time = clock ? t('time', { minutes: clock.initialSeconds / 60, seconds: clock.incrementSeconds }) : days ? daysText(days) : t('noClock');
  return `${isolate(time)} · ${t(rated ? 'rated' : 'casual')}`;
}
