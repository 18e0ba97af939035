import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { keepAwake } from '../../../core/platform';
import { href } from '../../../core/router';
import { readPosition, variantName } from '../../../core/rules';
import { Button, Icon } from '../../../core/ui';
import { ClockFace } from '../../../shared/game-view';
import { ExerciseBoard } from '../../../shared/study/ExerciseBoard';
import { Remark, StudyLayout } from '../../../shared/study/StudyLayout';
import { goalOf, headline } from '../headline';
import { t } from '../messages';
import type { Puzzle } from '../puzzle';
import { missesOf, MOST_MISSES, RUN_MS, scoreOf, timeLeft, type Run } from './run';
import { RunExercise } from './run-exercise';
import { answerInRun, endRun } from './stored-run';
import { useEnding } from './use-ending';

function Scoreboard({ run, running }: { run: Run; running: boolean }): VNode {
  const misses = missesOf(run);
  return (
    <div class="run-scoreboard">
      <p>
        <span class="label">{t('solved')}</span> <b>{scoreOf(run)}</b>
      </p>
      <span class="run-misses" role="img" aria-label={t('run.misses', { misses, most: MOST_MISSES })}>
        {Array.from({ length: MOST_MISSES }, (_, place) => (
          <span key={place} data-missed={place < misses}>
            {place < misses && <Icon name="close" />}
          </span>
        ))}
      </span>
      <ClockFace name={t('run.title')} remainingMs={timeLeft(run, Date.now())} runningSince={running ? performance.now() : undefined} initialMs={RUN_MS} warn={running} />
    </div>
  );
}

/** `onLeave` is called when the player has seen that the run is over. */
export function RunBoard({ run, puzzles, onLeave }: { run: Run; puzzles: ReadonlyMap<string, Puzzle>; onLeave: () => void }): VNode {
  const ending = useEnding(run);
  const [currentId = ''] = run.waiting;
  const [exercise, setExercise] = useState(() => new RunExercise(puzzles.get(currentId)!));
  const { puzzle } = exercise;
  const [stage, finished] = [exercise.stage.value, exercise.finished.value];
  const decided = stage === 'solved' || stage === 'wrong';
  // The answer counts at once. The board moves on when it has shown it, or when the answer came from elsewhere.
  useLayoutEffect(() => {
    if (decided) answerInRun(run, puzzle.id, stage === 'solved');
  }, [exercise, decided]);
  useLayoutEffect(() => {
    if (ending) exercise.close();
    else if (currentId !== puzzle.id && (finished || !decided)) setExercise(new RunExercise(puzzles.get(currentId)!));
  }, [ending, currentId, finished]);
  useEffect(() => (ending ? undefined : keepAwake()), [ending]);

  const remark = ending ? (
    <Remark
      title={t(`run.${ending}End`)}
      actions={
        <Button kind="primary" onClick={onLeave}>
          {t('run.results')}
        </Button>
      }
    >
      <p>{t('run.score', { score: scoreOf(run) })}</p>
    </Remark>
  ) : (
    <Remark {...headline(puzzle, exercise)} medal={undefined}>
      <p>{t(decided ? 'run.onwards' : `${goalOf(puzzle)}.help`)}</p>
    </Remark>
  );
  return (
    <StudyLayout
      class="run"
      title={t('run.title')}
      notice={variantName(run.variant)}
      back={href('/puzzles', { variant: run.variant })}
      top={<Scoreboard run={run} running={!ending} />}
      board={<ExerciseBoard exercise={exercise} solver={readPosition(run.variant, puzzle.fen).turn} />}
      panel={remark}
      tools={[
        { icon: 'flag', label: t('run.end'), run: () => endRun(run), disabled: ending !== undefined },
        { icon: 'last', label: t('run.skip'), run: () => answerInRun(run, puzzle.id, false), disabled: ending !== undefined || decided },
      ]}
    />
  );
}
