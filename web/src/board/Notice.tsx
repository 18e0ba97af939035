import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { describeProblem, type Color } from '../rules';
import { pointOf } from './geometry';
import { t } from './messages';
import type { Refusal } from './move-input';

const SHOWN_MS = 5000;

interface NoticeProps {
  refusal: Refusal;
  orientation: Color;
  onDismiss: () => void;
  /** Offered in mid-capture: takes the piece back to its start. */
  onRestart?: () => void;
}

/** Says why a move was refused, on the side of the board away from the squares that it speaks of. */
export function Notice({ refusal, orientation, onDismiss, onRestart }: NoticeProps): VNode {
  useEffect(() => {
    const timer = setTimeout(onDismiss, SHOWN_MS);
    return () => clearTimeout(timer);
  }, [refusal]);
  const { problem, square } = refusal;
  const subject = ('squares' in problem && problem.squares[0]) || square;
  return (
    <div class="board-notice" data-side={pointOf(subject, orientation).y < 4 ? 'bottom' : 'top'}>
      <span aria-hidden="true">{describeProblem(problem)}</span>
      {onRestart && (
        <button type="button" onClick={onRestart}>
          {t('startAgain')}
        </button>
      )}
    </div>
  );
}
