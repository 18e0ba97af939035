import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { href } from '../../core/router';
import { opposite } from '../../core/rules';
import { Button, copyText, Dialog, LinkButton, Switch, type IconName } from '../../core/ui';
import { PdnButtons } from '../../shared/game-pdn/PdnButtons';
import { sideAgainstComputer } from '../../shared/game-view';
import { RenameDialog } from '../../shared/saved-games/RenameDialog';
import { isResumable } from '../../shared/saved-games/saved-game';
import { GameLinks } from '../../shared/study/GameLinks';
import { t } from './messages';
import type { Session } from './session';
import { canUndo } from './state';

interface GameMenuProps {
  session: Session;
  /** The position on the board. */
  fen: string;
  /** How many moves lead to it. */
  ply: number;
  onClose: () => void;
}

export function GameMenu({ session, fen, ply, onClose }: GameMenuProps): VNode {
  const [renaming, setRenaming] = useState(false);
  const state = session.state.value;
  const { saved } = state;
  const position = { variant: saved.variant, fen };
  if (renaming) return <RenameDialog game={saved} onRenamed={(name) => session.setName(name)} onClose={onClose} />;

  const action = (icon: IconName, label: string, run: () => unknown): VNode => (
    <Button
      icon={icon}
      onClick={() => {
        run();
        onClose();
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
      <div class="menu">
        {saved.result && canUndo(state) && action('undo', t('undoLast'), () => session.undo())}
        {!isResumable(saved) && action('flip', t('flipBoard'), () => session.arrange({ orientation: opposite(saved.orientation) }))}
        <Button icon="edit" onClick={() => setRenaming(true)}>
          {t('name')}
        </Button>
        {action('copy', t('copyFen'), () => copyText(fen))}
        <PdnButtons game={saved} onDone={onClose} />
        {!isResumable(saved) && <GameLinks id={saved.id} ply={ply} />}
        {link('play', t('playOn'), href('/new', position))}
        {link('edit', t('edit'), href('/editor', position))}
        {link('book', t('rules'), href('/rules', { variant: saved.variant }))}
        {link('settings', t('settings'), href('/settings'))}
      </div>
      {saved.source === 'local' && !sideAgainstComputer(saved) && (
        <Switch label={t('faceToFace')} checked={saved.faceToFace} onChange={(faceToFace) => session.arrange({ faceToFace })} />
      )}
    </Dialog>
  );
}
