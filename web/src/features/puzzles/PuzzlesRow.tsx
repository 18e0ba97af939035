import type { VNode } from 'preact';
import { href } from '../../core/router';
import { Row } from '../../core/ui';
import { chosenVariant } from '../../shared/variant/chosen';
import { DueRow } from './DueRow';
import { t } from './messages';
import { readProgress } from './progress';

/** The way to the puzzles, below those that are to come back. */
export function PuzzlesRow(): VNode {
  const variant = chosenVariant.value;
  const { rating, solved, tried } = readProgress()[variant];
  return (
    <>
      <DueRow variant={variant} />
      <Row icon="puzzle" title={t('title')} detail={tried.length > 0 ? t('standing', { rating, solved }) : t('about')} href={href('/puzzles')} />
    </>
  );
}
