import type { Score } from '../../core/engine';
import { language } from '../../core/i18n';
import { colorName, opposite, type Color } from '../../core/rules';
import { t } from './messages';

/** Beyond this an estimate is a win in the tables that the no-progress rule might spoil. */
const LARGEST_ESTIMATE = 9900;

/** From White's side, in men: `+0.4`, or `#3` when White wins in three moves. */
export function shortScore(score: Score, turn: Color): string {
  const sign = turn === 'white' ? 1 : -1;
  if (score.kind !== 'estimate') return `${(score.kind === 'win') === (sign > 0) ? '' : '−'}#${Math.ceil(score.plies / 2)}`;
  const men = (sign * Math.max(-LARGEST_ESTIMATE, Math.min(LARGEST_ESTIMATE, score.value))) / 100;
  const format = { signDisplay: 'exceptZero', minimumFractionDigits: 1, maximumFractionDigits: 1 } as const;
  return men.toLocaleString(language.value, format).replace('-', '−');
}

/** In words where the end is known. */
export function longScore(score: Score, turn: Color, exact: boolean): string {
  if (score.kind === 'estimate') return exact && score.value === 0 ? t('drawn') : shortScore(score, turn);
  return t('winsIn', { winner: colorName(score.kind === 'win' ? turn : opposite(turn)), moves: Math.ceil(score.plies / 2) });
}
