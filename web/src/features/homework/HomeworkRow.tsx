import type { VNode } from 'preact';
import { Row } from '../../core/ui';
import { t } from './messages';
import { HOME } from './paths';

export const HomeworkRow = (): VNode => <Row icon="lesson" title={t('title')} detail={t('about')} href={HOME} />;
