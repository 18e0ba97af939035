import type { VNode } from 'preact';
import { href, navigate, type ScreenProps } from '../../core/router';
import { variantName } from '../../core/rules';
import { Icon, Screen, Segmented } from '../../core/ui';
import { BoardThumbnail } from '../../shared/board';
import { lastSetup } from '../../shared/new-game/setup';
import { coachText } from '../../shared/study/messages';
import { COURSES, taskOf, type Course } from './courses';
import { lessonTitle, t } from './messages';
import { finishedLessons } from './progress';
import './lessons.css';

export default function LessonsScreen({ query }: ScreenProps): VNode {
  const course: Course = (query.get('variant') ?? lastSetup().variant).startsWith('dameo') ? 'dameo' : 'turkish';
  const finished = finishedLessons();
  return (
    <Screen title={t('title')} back={href('/')}>
      <Segmented
        label={coachText('game')}
        hideLabel
        choices={(['turkish', 'dameo'] as const).map((value) => ({ value, label: variantName(value) }))}
        value={course}
        onChange={(variant) => navigate('/lessons', { query: { variant }, replace: true })}
      />
      <ol class="lessons">
        {COURSES[course].map(({ name, steps }, index) => {
          const done = finished.includes(`${course}/${name}`);
          return (
            <li key={name}>
              <a class="card" href={href(`/lessons/${course}/${name}`)} data-done={done}>
                <span aria-hidden="true">
                  <BoardThumbnail variant={course} fen={taskOf(course, steps[0]!).fen} />
                </span>
                <span>
                  <b>{lessonTitle(name)}</b>
                  <small class="muted">{t(done ? 'finished' : 'number', { number: index + 1 })}</small>
                </span>
                <Icon name={done ? 'check' : 'next'} />
              </a>
            </li>
          );
        })}
      </ol>
    </Screen>
  );
}
