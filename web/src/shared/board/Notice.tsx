import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { describeProblem, type Color, type Square } from '../../core/rules';
import { pointOf } from './geometry';
import { t } from './messages';
import type { Refusal } from './move-input';

const SHOWN_MS = 5000;

interface NoticeProps {
  refusal: Refusal;
  orientation: Color;
  /** Where the player can go instead. */
  targets: readonly Square[];
  onDismiss: () => void;
  /** Offered in mid-capture: takes the piece back to its start. */
  onRestart?: () => void;
}

/** Says why a move was refused, on the side of the board away from the squares that the player needs next. */
export function Notice({ refusal, orientation, targets, onDismiss, onRestart }: NoticeProps): VNode {
  useEffect(() => {
    const timer = setTimeout(onDismiss, SHOWN_MS);
    return () => clearTimeout(timer);
  }, [refusal]);
  const { problem, square } = refusal;
  const subject = ('squares' in problem && problem.squares[0]) || square;
  const rows = [subject, ...targets].map((needed) => pointOf(needed, orientation).y);
  const [roomAbove, roomBelow] = [Math.min(...rows), 7 - Math.max(...rows)];
  return (
    <div class="board-notice" data-side={roomAbove < roomBelow ? 'bottom' : 'top'}>
      <span aria-hidden="true">{describeProblem(problem)}</span>
      {onRestart && (
        <button type="button" onClick={onRestart}>
          {t('startAgain')}
        </button>
      )}
    </div>
  );
}
