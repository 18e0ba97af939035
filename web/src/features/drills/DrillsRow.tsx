import type { VNode } from 'preact';
import { href } from '../../core/router';
import { Row } from '../../core/ui';
import { chosenVariant, gameOf } from '../../shared/variant/chosen';
import { t } from './messages';
import { courseStanding } from './progress';

export function DrillsRow(): VNode {
  const { count, passed, mastered } = courseStanding(gameOf(chosenVariant.value));
  return <Row icon="crown" title={t('title')} detail={passed > 0 ? t('progress', { count, passed, mastered }) : t('about')} href={href('/drills')} />;
}
