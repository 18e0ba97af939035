import { computed } from '@preact/signals';
import type { VNode } from 'preact';
import { locale } from '../../../core/i18n';
import { prettyMove } from '../../../core/rules';
import { percentages, RESULTS, type MoveCounts } from './answer';
import { t } from './messages';

export interface Verdict {
  /** The score, as the analysis board writes it. */
  text: string;
  isBest: boolean;
}

/** A narrower part of the bar has no room for its figure. */
const LEAST_LABELLED = 18;

/** Made once: a table has dozens of percentages, and a format is slow to make. */
const percentFormat = computed(() => new Intl.NumberFormat(locale.value, { style: 'percent' }));
const percent = (share: number): string => percentFormat.value.format(share / 100);

function ResultBar({ counts }: { counts: MoveCounts }): VNode {
  const shares = percentages(counts);
  if (!shares) return <small class="explorer-unscored muted">{t('noResult')}</small>;
  return (
    <span class="explorer-bar">
      {RESULTS.filter((result) => counts[result] > 0).map((result) => (
        <span key={result} data-result={result} style={{ flexGrow: counts[result] }}>
          {shares[result] >= LEAST_LABELLED && percent(shares[result])}
        </span>
      ))}
    </span>
  );
}

function MoveRow({ counts, total, verdict, onPlay }: { counts: MoveCounts; total: number; verdict: Verdict | undefined; onPlay: () => void }): VNode {
  const move = prettyMove(counts.move);
  const played = t('moveCounts', { ...counts, move });
  const label = verdict ? `${played} ${t(verdict.isBest ? 'bestVerdict' : 'verdict', { score: verdict.text })}` : played;
  const share = (100 * counts.games) / total;
  return (
    <li>
      <button type="button" class="explorer-row" aria-label={label} title={label} onClick={onPlay}>
        <strong>{move.replaceAll('×', '\u200b×')}</strong>
        <span class="explorer-count">
          {counts.games.toLocaleString(locale.value)}
          <small class="muted">{share < 1 ? `<${percent(1)}` : percent(share)}</small>
        </span>
        <ResultBar counts={counts} />
        <b class="explorer-verdict" data-best={verdict?.isBest}>
          {verdict?.text}
        </b>
      </button>
    </li>
  );
}

interface MoveTableProps {
  moves: MoveCounts[];
  /** Undefined while the engine has not judged the move. */
  verdictOf: (move: string) => Verdict | undefined;
  onPlay: (move: string) => void;
}

export function MoveTable({ moves, verdictOf, onPlay }: MoveTableProps): VNode {
  const total = moves.reduce((sum, { games }) => sum + games, 0);
  return (
    <div dir="ltr">
      {/* Each row's label says the same. */}
      <div class="explorer-row explorer-columns" aria-hidden="true">
        <span>{t('move')}</span>
        <span class="explorer-count">{t('played')}</span>
        <span>{t('results')}</span>
        <span>{t('engine')}</span>
      </div>
      <ol>
        {moves.map((counts) => (
          <MoveRow key={counts.move} counts={counts} total={total} verdict={verdictOf(counts.move)} onPlay={() => onPlay(counts.move)} />
        ))}
      </ol>
    </div>
  );
}
