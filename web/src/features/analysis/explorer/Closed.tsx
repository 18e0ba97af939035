import type { VNode } from 'preact';
import { href } from '../../../core/router';
import { LinkButton } from '../../../core/ui';
import { pathOf, type OwnGame } from '../../../shared/remote-game/own-games';
import { Remark } from '../../../shared/study/StudyLayout';
import { t } from './messages';

/** Stands in for the explorer during `game`, or with none on a line of one of the player's slow games. */
export function Closed({ game }: { game: OwnGame | undefined }): VNode {
  const actions = game && <LinkButton href={href(pathOf(game))}>{t('toGame')}</LinkButton>;
  return (
    <Remark title={t('title')} actions={actions}>
      <p>{t(game ? 'closed' : 'closedForSlowGame')}</p>
    </Remark>
  );
}
