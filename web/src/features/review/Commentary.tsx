import type { VNode } from 'preact';
import type { Review } from '../../core/engine';
import { isolate } from '../../core/i18n';
import { colorName, prettyMove, type Game } from '../../core/rules';
import { Button } from '../../core/ui';
import { coachText } from '../../shared/study/messages';
import { moveNumber } from '../../shared/game-view/move-number';
import { Remark } from '../../shared/study/StudyLayout';
import type { ReviewCursor } from './cursor';
import { explain } from './explain';
import { t } from './messages';

export function Commentary({ cursor, game, review, firstNumber }: { cursor: ReviewCursor; game: Game; review: Review; firstNumber: number }): VNode {
  const { variation } = cursor.view.value;
  const { fault, gamePly } = cursor;
  const move = game.moves[gamePly - 1];
  const action = (label: string, run: () => void, primary = false): VNode => (
    <Button kind={primary ? 'primary' : 'secondary'} onClick={run}>
      {label}
    </Button>
  );
  if (!move) {
    const [first] = review.faults;
    return (
      <Remark title={t('found', { count: review.faults.length })} actions={first && action(t('firstFault'), () => cursor.goTo(first.ply + 1), true)}>
        <p class="muted">{t('chartHelp')}</p>
      </Remark>
    );
  }
  const name = `${moveNumber(gamePly - 1, game.moves[0]!.color, firstNumber)} ${prettyMove(move.notation)}`;
  if (!fault) {
    return (
      <Remark title={isolate(name)}>
        <p class="muted">{t('chances', { share: review.chances[gamePly]! })}</p>
      </Remark>
    );
  }

  const retry = (primary: boolean): VNode => action(coachText('retry'), () => cursor.retry(fault), primary);
  const show = (kind: 'better' | 'played'): VNode => (
    <Button pressed={variation?.kind === kind} onClick={() => (variation?.kind === kind ? cursor.goTo(gamePly) : cursor.playOut(fault, kind))}>
      {t(`${kind}Line`)}
    </Button>
  );
  if (variation?.kind === 'retry') {
    const { verdict } = variation;
    const actions = (
      <>
        {verdict && verdict !== 'judging' && retry(verdict !== 'good')}
        {show('better')}
        {action(t('backToGame'), () => cursor.goTo(gamePly), verdict === 'good')}
      </>
    );
    return (
      <Remark title={verdict === 'failed' ? coachText('engineFailed') : t(verdict ?? 'yourTry')} tone={verdict === 'good' || verdict === 'bad' ? verdict : undefined} actions={actions}>
        <p>{t('tryHelp', { color: colorName(move.color), move: name })}</p>
      </Remark>
    );
  }
  const actions = (
    <>
      {retry(true)}
      {show('better')}
      {fault.played.moves.length > 1 && show('played')}
    </>
  );
  return (
    <Remark title={t(fault.severity, { move: name })} tone="bad" actions={actions}>
      <p>{explain(fault)}</p>
    </Remark>
  );
}
