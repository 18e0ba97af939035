import type { GameSettings } from '../../core/protocol/generated/wire';
import { t } from './messages';

/** Such as "5+3 · Rated". */
export function termsText({ clock, rated }: Pick<GameSettings, 'clock' | 'rated'>): string {
  const time = clock ? t('time', { minutes: clock.initialSeconds / 60, seconds: clock.incrementSeconds }) : t('noClock');
  return `${time} · ${t(rated ? 'rated' : 'casual')}`;
}
