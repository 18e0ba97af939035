// A pupil at one task.
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { isolate } from '../../core/i18n';
import { href, navigate, returnTo, useKeptFrom } from '../../core/router';
import { variantName } from '../../core/rules';
import { Button } from '../../core/ui';
import type { Tool } from '../../shared/game-view';
import { RulesAction } from '../../shared/study/actions';
import { Exercise } from '../../shared/study/exercise';
import { ExerciseBoard } from '../../shared/study/ExerciseBoard';
import { coachText } from '../../shared/study/messages';
import { Remark, StudyLayout } from '../../shared/study/StudyLayout';
import { goalText, lineText } from './labels';
import { t } from './messages';
import { StorageWarning } from './parts';
import { pupilPath, solvePath } from './paths';
import type { WorkRecord } from './records';
import { solverOf, type HomeworkTask } from './task';
import { isFinished, markOf, nextOpenTask, noteEvent, type OpenedSet, type Pupil } from './work';

function headline({ stage, missed, revealing, game }: Exercise, task: HomeworkTask): { title: string; tone?: 'good' | 'bad'; medal?: 'check' } {
  if (revealing.value) return { title: t('solve.solution') };
  if (stage.value === 'solved') return { title: t('solve.solved'), medal: 'check' };
  if (missed.value) return { title: t('solve.wrong'), tone: 'bad' };
  return game.value.moves.length > 0 ? { title: t('solve.right'), tone: 'good' } : { title: goalText(task) };
}

export function SolveView({ set, record, pupil, index }: { set: OpenedSet; record: WorkRecord | undefined; pupil: Pupil; index: number }): VNode {
  const task = set.tasks[index]!;
  const [exercise, setExercise] = useKeptFrom('exercise', () => new Exercise(task));
  const [stage, clean, revealing] = [exercise.stage.value, exercise.clean.value, exercise.revealing.value];
  const over = stage === 'solved';
  // A wrong move or a hint is recorded at once, or leaving the screen would erase it.
  useLayoutEffect(() => {
    if (!clean) noteEvent(set, pupil, task, 'slipped');
    if (revealing || over) noteEvent(set, pupil, task, revealing ? 'shown' : 'solved');
  }, [over, clean, revealing]);

  const list = href(pupilPath(set.code));
  const following = nextOpenTask(set, record, pupil, index);
  const next = (): void => (following === undefined ? returnTo(list) : navigate(solvePath(set.code, following), { query: { pupil: pupil.id }, replace: true }));
  const mark = markOf(record, pupil, task);
  const toList: Tool = { icon: 'lesson', label: t('solve.list'), run: () => returnTo(list) };
  const tools: Tool[] = over
    ? [{ icon: 'restart', label: coachText('restart'), run: () => setExercise(new Exercise(task)) }, toList]
    : [
        // A second hint would draw the whole move.
        { icon: 'hint', label: coachText('hint'), run: () => exercise.hint(), disabled: stage !== 'asking' || exercise.hints.value > 0 },
        // Only after a try, so that a stray tap cannot cost the task.
        { icon: 'play', label: t('solve.solution'), run: () => exercise.reveal(), disabled: stage !== 'asking' || mark === 'untried' },
        following === undefined ? toList : { icon: 'last', label: t('solve.later'), run: next },
      ];
  const nextButton = (
    <Button kind="primary" onClick={next}>
      {t(following === undefined ? 'solve.finish' : 'solve.next')}
    </Button>
  );
  return (
    <StudyLayout
      title={t('solve.title', { number: index + 1, total: set.tasks.length })}
      notice={`${isolate(pupil.name)} · ${variantName(task.variant)}`}
      back={list}
      actions={<RulesAction variant={task.variant} />}
      board={<ExerciseBoard exercise={exercise} solver={solverOf(task)} />}
      panel={
        <>
          <Remark {...headline(exercise, task)} actions={over && nextButton}>
            {exercise.missed.value && !over && !revealing && <p>{goalText(task)}</p>}
            {task.text && (
              <p class="homework-text" dir="auto">
                {task.text}
              </p>
            )}
            {(over || revealing) && (
              <p>
                <bdi dir="ltr">{lineText(task, exercise.game.value.moves.map(({ notation }) => notation))}</bdi>
              </p>
            )}
            {!over && !revealing && isFinished(record, pupil, task) && <p class="muted">{t('solve.practice')}</p>}
          </Remark>
          <StorageWarning />
        </>
      }
      tools={tools}
    />
  );
}
