import type { VNode } from 'preact';
import { href } from '../../core/router';
import { Unavailable } from '../../shared/study/Unavailable';
import { t } from './messages';

export function NoSuchPuzzle(): VNode {
  return <Unavailable title={t('puzzle')} reason={t('missing')} href={href('/puzzles')} label={t('start')} />;
}
