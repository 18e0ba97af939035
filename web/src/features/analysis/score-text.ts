import type { Score } from '../../core/engine';
import { locale } from '../../core/i18n';
import { colorName, opposite, type Color } from '../../core/rules';
import { t } from './messages';

/** Beyond this an estimate is a win in the tables that the no-progress rule might spoil. */
const LARGEST_ESTIMATE = 9900;

export const isUnprovenWin = (score: Score): boolean => score.kind === 'estimate' && Math.abs(score.value) > LARGEST_ESTIMATE;

/** From White's side, in men: `+0.4`, `#3` when White wins in three moves, or `+−` when White should win. */
export function shortScore(score: Score, turn: Color): string {
  const sign = turn === 'white' ? 1 : -1;
  if (score.kind !== 'estimate') return `${(score.kind === 'win') === (sign > 0) ? '' : '−'}#${Math.ceil(score.plies / 2)}`;
  const men = (sign * score.value) / 100;
  if (isUnprovenWin(score)) return men > 0 ? '+−' : '−+';
  const format = { signDisplay: 'exceptZero', minimumFractionDigits: 1, maximumFractionDigits: 1 } as const;
  return men.toLocaleString(locale.value, format).replace('-', '−');
}

/** In words where the end is known. */
export function longScore(score: Score, turn: Color, exact: boolean): string {
  if (score.kind === 'estimate' && isUnprovenWin(score)) return t('shouldWin', { winner: colorName(score.value > 0 ? turn : opposite(turn)) });
  if (score.kind === 'estimate') return exact && score.value === 0 ? t('drawn') : shortScore(score, turn);
  return t('winsIn', { winner: colorName(score.kind === 'win' ? turn : opposite(turn)), moves: Math.ceil(score.plies / 2) });
}
