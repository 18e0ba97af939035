import type { VNode } from 'preact';
import { colorName, opposite, type Color } from '../../core/rules';
import { ConfirmDialog } from '../../core/ui';
import { sideAgainstComputer } from '../../shared/game-view';
import { t } from './messages';
import type { Session } from './session';

/** A step that ends the game, and so is asked about first. */
export interface Ending {
  kind: 'draw' | 'resign';
  by: Color;
}

export function ConfirmEnding(props: Ending & { session: Session; onClose: () => void }): VNode {
  const { session, kind, by, onClose } = props;
  const { saved } = session.state.value;
  const other = colorName(opposite(by));
  // Face to face, the dialog turns towards whoever must answer it.
  const facing = (color: Color): boolean => saved.faceToFace && color !== saved.orientation;
  if (kind === 'resign') {
    return (
      <ConfirmDialog title={t('resignTitle')} confirmLabel={t('resign')} danger turned={facing(by)} onConfirm={() => session.resign(by)} onClose={onClose}>
        <p>{t('resignHelp', { color: other })}</p>
      </ConfirmDialog>
    );
  }
  if (sideAgainstComputer(saved)) {
    return (
      <ConfirmDialog title={t('offerDraw')} confirmLabel={t('offerDraw')} onConfirm={() => session.offerDrawToComputer()} onClose={onClose}>
        <p>{t('drawToComputer')}</p>
      </ConfirmDialog>
    );
  }
  return (
    <ConfirmDialog
      title={t('drawOffered', { color: colorName(by) })}
      confirmLabel={t('accept')}
      turned={facing(opposite(by))}
      onConfirm={() => session.agreeDraw()}
      onClose={onClose}
    >
      <p>{t('drawQuestion', { color: other })}</p>
    </ConfirmDialog>
  );
}
