// What the coach says at each stage of an attempt.
import type { VNode } from 'preact';
import { navigate } from '../../core/router';
import { Button } from '../../core/ui';
import { resultReason } from '../../shared/game-view/result-text';
import { coachText } from '../../shared/study/messages';
import { Remark } from '../../shared/study/StudyLayout';
import type { Attempt, Mistake } from './attempt';
import { COURSES, pathOf, type Drill } from './course';
import { mistakeTitle, whatWasRight, whyWrong } from './explain';
import { Mastery } from './Mastery';
import { drillIdea, t } from './messages';
import { standingIn } from './progress';

interface DrillRemarkProps {
  drill: Drill;
  attempt: Attempt;
  onNewPosition: () => void;
}

function Refuted({ attempt, mistake }: { attempt: Attempt; mistake: Mistake }): VNode {
  const actions = (
    <>
      <Button kind="primary" onClick={() => attempt.takeBack()}>
        {t('takeBack')}
      </Button>
      {mistake.judgement.line.length > 0 && <Button onClick={() => attempt.showRefutation()}>{t('showAgain')}</Button>}
    </>
  );
  return (
    <Remark title={mistakeTitle(mistake)} tone="bad" actions={actions}>
      <p>
        {whyWrong(mistake)} {whatWasRight(mistake, attempt.start.goal)}
      </p>
    </Remark>
  );
}

function Passed({ drill, attempt, onNewPosition }: DrillRemarkProps): VNode {
  const { goal } = attempt.start;
  const { outcome, moves: played } = attempt.game.value;
  const moves = Math.ceil(played.length / 2);
  const standing = standingIn(drill);
  const next = COURSES[drill.course][COURSES[drill.course].indexOf(drill) + 1];
  // Back then leads to where the run of drills began.
  const goOn = (): void => (next ? navigate(pathOf(next), { replace: true }) : navigate('/drills', { query: { variant: drill.course }, replace: true }));
  const actions = (
    <>
      <Button kind={standing.mastered ? undefined : 'primary'} onClick={onNewPosition}>
        {t('newPosition')}
      </Button>
      <Button kind={standing.mastered ? 'primary' : undefined} onClick={goOn}>
        {t(next ? 'nextDrill' : 'all')}
      </Button>
    </>
  );
  const how = goal.kind === 'win' ? t('wonIn', { moves }) : outcome ? resultReason(outcome) : t('heldFor', { moves });
  return (
    <Remark title={t(`passed.${goal.kind}`)} medal={standing.mastered ? 'trophy' : 'check'} actions={actions}>
      <p>
        {how} {!attempt.clean.value && t('helped')}
      </p>
      <p class="muted">
        <Mastery standing={standing} />
      </p>
    </Remark>
  );
}

/** It speaks of the moves that have been judged, so it does not change while one waits. */
function headline({ start: { goal }, player, goodMoves, pliesToWin, mistake }: Attempt): string {
  if (mistake.value) return t('again');
  if (goal.kind === 'hold') return goodMoves.value > 0 ? t('holding', { moves: goal.moves - goodMoves.value }) : t('task.hold', { color: player, moves: goal.moves });
  if (goodMoves.value === 0) return t('task.win', { color: player });
  return pliesToWin.value === undefined ? t('winning') : t('winsIn', { moves: pliesToWin.value / 2 });
}

export function DrillRemark(props: DrillRemarkProps): VNode {
  const { drill, attempt } = props;
  const [stage, mistake] = [attempt.stage.value, attempt.mistake.value];
  if (stage === 'passed') return <Passed {...props} />;
  if (stage === 'refuted' && mistake) return <Refuted attempt={attempt} mistake={mistake} />;
  if (attempt.failed.value) {
    return (
      <Remark title={t('notJudged')} tone="bad">
        <p>{coachText('engineFailed')}</p>
      </Remark>
    );
  }
  return (
    <Remark title={headline(attempt)} tone={attempt.goodMoves.value > 0 && !mistake ? 'good' : undefined}>
      {mistake && <p>{whatWasRight(mistake, attempt.start.goal)}</p>}
      <p>{drillIdea(drill.course, drill.name)}</p>
    </Remark>
  );
}
