// What the engine found, with a button to accept each second solution.
import type { VNode } from 'preact';
import { listOf } from '../../core/i18n';
import { prettyMove } from '../../core/rules';
import { Button } from '../../core/ui';
import { coachText } from '../../shared/study/messages';
import { Remark } from '../../shared/study/StudyLayout';
import { verdictOf } from './check';
import { moveText } from './labels';
import { t } from './messages';
import { MOST_LINES, type HomeworkTask } from './task';
import type { Check } from './use-check';

interface CheckRemarkProps {
  task: HomeworkTask;
  check: Check | 'live';
  onAccept: (line: string[]) => void;
  onRetry: () => void;
}

export function CheckRemark({ task, check, onAccept, onRetry }: CheckRemarkProps): VNode {
  if (check === 'live' || check === 'failed') {
    return (
      <Remark title={t('verdict.unchecked')} actions={check === 'failed' && <Button onClick={onRetry}>{coachText('retry')}</Button>}>
        <p>{coachText(check === 'live' ? 'live' : 'engineFailed')}</p>
      </Remark>
    );
  }
  if (!check) return <Remark title={t(task.lines.length > 0 ? 'verdict.checking' : 'edit.thinking')} />;
  if (task.lines.length === 0) {
    return (
      <Remark title={t('edit.enter')}>
        <p>{t('edit.enterHelp')}</p>
      </Remark>
    );
  }
  const verdict = verdictOf(check);
  const last = (line: string[]): string => moveText(task, line, line.length - 1);
  const wrong = check.flatMap((finding) => (finding.kind === 'wrong' ? [finding] : []));
  // One turn at a time, since accepting a move changes what there is to say about the others.
  const turn = check[0]?.line.slice(0, -1).join(' ');
  const seconds = verdict === 'second' ? check.filter(({ line }) => line.slice(0, -1).join(' ') === turn) : [];
  const hasRoom = task.lines.length < MOST_LINES;
  const accepts = seconds.map(({ line }) => (
    <Button key={line.at(-1)} onClick={() => onAccept(line)}>
      {t('edit.accept', { move: prettyMove(line.at(-1)!) })}
    </Button>
  ));
  return (
    <Remark title={t(`verdict.${verdict}`)} tone={verdict === 'sound' ? 'good' : 'bad'} actions={hasRoom && accepts.length > 0 && accepts}>
      {verdict === 'sound' && <p>{t('edit.sound', { goal: task.goal })}</p>}
      {wrong.map(({ line, refutation }) => (
        <p key={line.join(' ')}>
          {t('edit.wrong', { goal: task.goal, move: last(line) })} {refutation && t('edit.refutation', { move: prettyMove(refutation) })}
        </p>
      ))}
      {seconds.length > 0 && <p>{t('edit.second', { goal: task.goal, count: seconds.length, moves: listOf(seconds.map(({ line }) => last(line))) })}</p>}
      {seconds.length > 0 && !hasRoom && <p>{t('edit.mostLines', { limit: MOST_LINES })}</p>}
    </Remark>
  );
}
