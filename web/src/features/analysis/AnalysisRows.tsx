import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { href } from '../../core/router';
import { Row } from '../../core/ui';
import { chosenVariant } from '../../shared/variant/chosen';
import { draftsChanged, listDrafts } from './drafts';
import { t } from './messages';

/** The openings and the analysis board of the chosen game, and the drafts once there are some. */
export function AnalysisRows(): VNode {
  const { length: count } = useMemo(listDrafts, [draftsChanged.value]);
  return (
    <>
      <Row icon="chart" title={t('openings')} detail={t('aboutOpenings')} href={href('/analysis', { variant: chosenVariant.value, ply: '0', explorer: '1' })} />
      <Row icon="search" title={t('title')} detail={t('about')} href={href('/analysis', { variant: chosenVariant.value })} />
      {count > 0 && <Row icon="folder" title={t('drafts')} detail={t('draftCount', { count })} href={href('/analyses')} />}
    </>
  );
}
