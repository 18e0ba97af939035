import type { VNode } from 'preact';
import { href, navigate, type ScreenProps } from '../../core/router';
import { isVariant } from '../../core/rules';
import { LinkButton, Row, Rows, Screen, Tray } from '../../core/ui';
import { BoardThumbnail } from '../../shared/board';
import { chosenVariant, gameOf } from '../../shared/variant/chosen';
import { GameChoice } from '../../shared/variant/VariantChoice';
import { COURSES, GRADES, pathOf, type Drill } from './course';
import { Mastery } from './Mastery';
import { drillTitle, t } from './messages';
import { courseStanding, standingIn } from './progress';
import { startOf } from './starts';
import './drills.css';

function DrillRow({ drill }: { drill: Drill }): VNode {
  const { variant, fen, goal } = startOf(drill, 0);
  const standing = standingIn(drill);
  const detail = (
    <span class="drill-detail">
      <span>{t(`goal.${goal.kind}`)}</span> {standing.passed && <Mastery standing={standing} />}
    </span>
  );
  return <Row picture={<BoardThumbnail variant={variant} fen={fen} />} title={drillTitle(drill.name)} detail={detail} badge={standing.passed ? '✓' : undefined} href={href(pathOf(drill))} />;
}

export default function DrillsScreen({ query }: ScreenProps): VNode {
  const named = query.get('variant');
  const course = gameOf(isVariant(named) ? named : chosenVariant.value);
  const { next, ...counts } = courseStanding(course);
  return (
    <Screen title={t('title')} back={href('/learn')}>
      <GameChoice value={course} onChange={(variant) => navigate('/drills', { query: { variant }, replace: true })} />
      <Tray class="drills-next">
        <p class="label">{t('progress', counts)}</p>
        <p>{t('intro')}</p>
        {next && (
          <LinkButton kind="primary" icon="play" href={href(pathOf(next))}>
            {drillTitle(next.name)}
          </LinkButton>
        )}
      </Tray>
      {GRADES.map((grade) => (
        <Rows key={grade} title={t(`grade.${grade}`)}>
          {COURSES[course].map((drill) => drill.grade === grade && <DrillRow key={drill.name} drill={drill} />)}
        </Rows>
      ))}
    </Screen>
  );
}
