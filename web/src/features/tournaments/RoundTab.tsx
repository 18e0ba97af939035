import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { listOf } from '../../core/i18n';
import { lastRoundViolations, type Board } from '../../core/tournament';
import { Button, Card, ConfirmDialog, IconButton } from '../../core/ui';
import { Pairings, type TournamentView } from '../../shared/tournament';
import { replace, type Editing } from './edit';
import { t } from './messages';
import { PairButton } from './PairButton';
import { openBoards } from './progress';
import { ResultSheet } from './ResultSheet';
import { roundTitle } from './summary';
import { SwapSheet } from './SwapSheet';
import { Violations } from './Violations';

interface RoundProps extends Editing {
  view: TournamentView;
  index: number;
  /** Without an index, it shows whichever round is the last. */
  onShow: (index: number | undefined) => void;
}

type Sheet = { kind: 'result'; board: Board } | { kind: 'swap'; initial: number[] } | { kind: 'undo' };

/** Give it the round as its `key`, so that a sheet closes when another tab pairs or undoes one. */
export function RoundTab({ view, index, onShow, ...editing }: RoundProps): VNode {
  const { tournament } = editing;
  const [sheet, setSheet] = useState<Sheet | undefined>(undefined);
  const close = (): void => setSheet(undefined);
  const round = tournament.rounds[index]!;
  const last = tournament.rounds.length - 1;
  const postponed = tournament.rounds.slice(0, index).flatMap((earlier, at) => (openBoards(earlier) ? at + 1 : []));
  return (
    <>
      <Card class="otb-sheet">
        <div class="otb-pager">
          <IconButton icon="previous" label={t('previousRound')} repeats disabled={index === 0} onClick={() => onShow(index - 1)} />
          <h2>{roundTitle(tournament, index + 1)}</h2>
          <IconButton icon="next" label={t('nextRound')} repeats disabled={index === last} onClick={() => onShow(index + 1 === last ? undefined : index + 1)} />
        </div>
        <Pairings view={view} round={view.rounds[index]!} action={(_, at) => ({ prompt: t('result.prompt'), onClick: () => setSheet({ kind: 'result', board: round.boards[at]! }) })} />
        {index === last && <Violations tournament={tournament} violations={lastRoundViolations(tournament)} />}
        {postponed.length > 0 && <p class="otb-note otb-controls">{t('postponed', { rounds: listOf(postponed.map(String)) })}</p>}
      </Card>
      {index === last && (
        <>
          <PairButton {...editing} onPaired={() => onShow(undefined)} />
          <div class="dialog-actions otb-controls">
            <Button icon="flip" onClick={() => setSheet({ kind: 'swap', initial: [] })}>
              {t('swap.title')}
            </Button>
            <Button icon="undo" onClick={() => setSheet({ kind: 'undo' })}>
              {t('undo.action')}
            </Button>
          </div>
        </>
      )}
      {sheet?.kind === 'result' && <ResultSheet {...editing} roundIndex={index} board={sheet.board} onSwap={() => setSheet({ kind: 'swap', initial: [sheet.board.white, sheet.board.black] })} onClose={close} />}
      {sheet?.kind === 'swap' && index === last && <SwapSheet {...editing} initial={sheet.initial} onClose={close} />}
      {sheet?.kind === 'undo' && index === last && (
        <ConfirmDialog title={t('undo.title', { number: index + 1 })} confirmLabel={t('undo.action')} danger onConfirm={() => replace(editing, { ...tournament, rounds: tournament.rounds.slice(0, -1) }) && onShow(undefined)} onClose={close}>
          <p>{t('undo.help', { count: round.boards.length - openBoards(round) })}</p>
        </ConfirmDialog>
      )}
    </>
  );
}
