import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { href } from '../../core/router';
import { opposite } from '../../core/rules';
import { Button, Dialog, LinkButton, Switch, type IconName } from '../../core/ui';
import { sideAgainstComputer } from '../../shared/game-view';
import { RenameDialog } from '../../shared/saved-games/RenameDialog';
import { isResumable } from '../../shared/saved-games/saved-game';
import { t } from './messages';
import type { Session } from './session';
import { canUndo } from './state';

interface GameMenuProps {
  session: Session;
  /** The position on the board. */
  fen: string;
  /** How many moves lead to it. */
  ply: number;
  onShare: () => void;
  onClose: () => void;
}

/** In three groups: this game, this position, and the app. */
export function GameMenu({ session, fen, ply, onShare, onClose }: GameMenuProps): VNode {
  const [renaming, setRenaming] = useState(false);
  const state = session.state.value;
  const { saved } = state;
  const position = { variant: saved.variant, fen };
  if (renaming) return <RenameDialog game={saved} onRenamed={(name) => session.setName(name)} onClose={onClose} />;

  const action = (icon: IconName, label: string, run: () => unknown): VNode => (
    <Button
      icon={icon}
      onClick={() => {
        onClose();
        run();
      }}
    >
      {label}
    </Button>
  );
  const link = (icon: IconName, label: string, target: string): VNode => (
    <LinkButton icon={icon} href={target}>
      {label}
    </LinkButton>
  );
  return (
    <Dialog title={t('menu')} onClose={onClose}>
      <div class="menu game-menu">
        {action('share', t('share'), onShare)}
        <Button icon="edit" onClick={() => setRenaming(true)}>
          {t('name')}
        </Button>
        {!isResumable(saved) && action('flip', t('flipBoard'), () => session.arrange({ orientation: opposite(saved.orientation) }))}
        {saved.result && canUndo(state) && action('undo', t('undoLast'), () => session.undo())}
        <hr />
        {!isResumable(saved) && link('search', t('analyse'), href('/analysis', { game: saved.id, ply: String(ply) }))}
        {link('play', t('playOn'), href('/new', position))}
        {link('board', t('edit'), href('/editor', position))}
        {!isResumable(saved) && link('lesson', t('addToHomework'), href('/homework/task', position))}
        <hr />
        {link('settings', t('settings'), href('/settings'))}
      </div>
      {saved.source === 'local' && !sideAgainstComputer(saved) && (
        <Switch label={t('faceToFace')} checked={saved.faceToFace} onChange={(faceToFace) => session.arrange({ faceToFace })} />
      )}
    </Dialog>
  );
}
