import type { VNode } from 'preact';
import type { Board, Outcome } from '../../core/tournament';
import { Button, Dialog } from '../../core/ui';
import { versus } from '../../shared/game-view/names';
import { formatOutcome } from '../../shared/tournament';
import { edit, type Editing } from './edit';
import { t } from './messages';
import { setOutcome } from './rounds';
import { nameOf } from './view';

interface ResultProps extends Editing {
  roundIndex: number;
  board: Board;
  onSwap: () => void;
  onClose: () => void;
}

export function ResultSheet({ id, tournament, roundIndex, board, onSwap, onClose }: ResultProps): VNode {
  const [white, black] = [nameOf(tournament, board.white), nameOf(tournament, board.black)];
  const isLast = roundIndex === tournament.rounds.length - 1;
  const enter = (outcome: Outcome | undefined): void => {
    edit(id, (stored) => setOutcome(stored, roundIndex, board, outcome));
    onClose();
  };
  const choice = (outcome: Outcome, label: string): VNode => (
    <Button pressed={board.outcome === outcome} onClick={() => enter(outcome)}>
      <span>{label}</span> <b dir="ltr">{formatOutcome(outcome, tournament.scoring)}</b>
    </Button>
  );
  return (
    <Dialog title={versus(white, black)} onClose={onClose}>
      {!isLast && tournament.system === 'swiss' && <p class="otb-note">{t('result.earlier')}</p>}
      <div class="otb-outcomes otb-played">
        {choice('whiteWins', t('result.wins', { name: white }))}
        {choice('draw', t('result.draw'))}
        {choice('blackWins', t('result.wins', { name: black }))}
      </div>
      <fieldset class="otb-group otb-outcomes">
        <legend class="label">{t('result.forfeit')}</legend>
        {choice('whiteWinsByForfeit', t('result.absent', { name: black }))}
        {choice('blackWinsByForfeit', t('result.absent', { name: white }))}
        {choice('doubleForfeit', t('result.bothAbsent'))}
      </fieldset>
      <div class="dialog-actions">
        {board.outcome && (
          <Button kind="quiet" icon="erase" onClick={() => enter(undefined)}>
            {t('result.clear')}
          </Button>
        )}
        {isLast && (
          <Button kind="quiet" icon="flip" onClick={onSwap}>
            {t('swap.colours')}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
