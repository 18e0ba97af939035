import type { VNode } from 'preact';
import { locale } from '../../../core/i18n';
import type { VariantProfile } from '../../../core/protocol/generated/wire';
import { t } from './messages';

const FIRST_RATING = 1500;
const GRID_STEP = 20;

/** One step to the right for each game, so that a busy evening is as legible as a quiet month. */
export function RatingChart({ profile: { rating, history } }: { profile: VariantProfile }): VNode {
  const ratings = [...(history.length === rating.games ? [FIRST_RATING] : []), ...history.map((point) => point.rating)];
  const [lowest, highest] = [Math.min(...ratings), Math.max(...ratings)];
  const bottom = (Math.ceil(lowest / GRID_STEP) - 1) * GRID_STEP;
  const top = (Math.floor(highest / GRID_STEP) + 1) * GRID_STEP;
  const line = ratings.map((value, index) => `${(100 * index) / Math.max(1, ratings.length - 1)},${(100 * (top - value)) / (top - bottom)}`).join(' ');
  const dates = new Intl.DateTimeFormat(locale.value, { dateStyle: 'medium' });
  const summary = t('chart', { lowest: String(lowest), highest: String(highest), now: String(rating.rating) });
  return (
    <div class="rating-chart" dir="ltr" role="img" aria-label={summary} title={summary}>
      <div class="rating-scale">
        {[top, (top + bottom) / 2, bottom].map((value) => (
          <span key={value}>{value}</span>
        ))}
      </div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <polygon points={`0,100 ${line} 100,100`} />
        <path d="M0 0H100M0 50H100M0 100H100" />
        <polyline points={line} />
      </svg>
      <div class="rating-dates">
        <bdi>{dates.format(history[0]?.at)}</bdi>
        <bdi>{dates.format(history.at(-1)?.at)}</bdi>
      </div>
    </div>
  );
}
