import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Analysis } from '../../core/engine';
import { prettyMove, type Game } from '../../core/rules';
import { Loading } from '../../core/ui';
import { resultHeadline } from '../../shared/game-view';
import { coachText } from '../../shared/study/messages';
import { t } from './messages';
import { isUnprovenWin, longScore, shortScore } from './score-text';
import { BEST_LINES } from './use-analysis';

interface EvaluationProps {
  game: Game;
  analysis: Analysis | 'failed' | undefined;
}

const SHOWN_PLIES = 10;

function verdict({ game, analysis }: EvaluationProps): { text: string; detail?: string; white?: number } {
  const { outcome, turn } = game;
  if (outcome) return { text: resultHeadline(outcome), white: outcome.winner ? Number(outcome.winner === 'white') : 0.5 };
  if (analysis === 'failed') return { text: '' };
  const best = analysis?.lines[0];
  if (!analysis || !best) return { text: '' };
  const source = analysis.exact ? t('tables') : t('depth', { depth: analysis.depth });
  return {
    text: longScore(best.score, turn, analysis.exact),
    detail: isUnprovenWin(best.score) ? t('unproven') : source,
    white: turn === 'white' ? best.expectedPoints : 1 - best.expectedPoints,
  };
}

export function EvaluationBar({ off, ...props }: EvaluationProps & { off: boolean }): VNode {
  const { text, detail, white } = verdict(props);
  // The bar holds still until the next position has a score.
  const share = useRef(0.5);
  share.current = white ?? (off ? 0.5 : share.current);
  const percent = Math.round(share.current * 100);
  return (
    <div class="evaluation">
      <b>
        <bdi>{text}</bdi>
      </b>
      <div role="meter" dir="ltr" aria-label={t('chances')} aria-valuenow={percent} aria-valuemin={0} aria-valuemax={100}>
        <div style={{ width: `${percent}%` }} />
      </div>
      <small class="muted">{off ? t('engineOff') : detail}</small>
    </div>
  );
}

export function BestLines({ game, analysis, onPlay }: EvaluationProps & { onPlay: (move: string) => void }): VNode {
  if (typeof analysis !== 'object') {
    return (
      <div class="study-sheet best-lines best-lines-none paper">
        {analysis === 'failed' ? (
          <p class="error" role="alert">
            {coachText('engineFailed')}
          </p>
        ) : (
          <Loading />
        )}
      </div>
    );
  }
  return (
    <ol class="study-sheet best-lines paper" dir="ltr" aria-label={t('bestLines')}>
      {analysis.lines.slice(0, BEST_LINES).map(({ score, moves }, rank) => (
        <li key={rank}>
          <button type="button" onClick={() => onPlay(moves[0]!)}>
            <b>{shortScore(score, game.turn)}</b> <strong>{prettyMove(moves[0]!)}</strong> <span class="muted">{prettyMove(moves.slice(1, SHOWN_PLIES).join(' '))}</span>
          </button>
        </li>
      ))}
    </ol>
  );
}
