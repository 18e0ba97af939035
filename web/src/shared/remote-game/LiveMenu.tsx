import type { ComponentChildren, VNode } from 'preact';
import { showRefusal } from '../../core/protocol/refusal';
import { href } from '../../core/router';
import { Button, copyText, Dialog, LinkButton, Switch } from '../../core/ui';
import { PdnButtons } from '../game-pdn/PdnButtons';
import { coachText } from '../study/messages';
import { chatLevel } from './Chat';
import type { LiveGame } from './live-game';
import { t } from './messages';
import { toSavedGame, type Source } from './record';
import type { LiveState } from './state';

interface LiveMenuProps {
  live: LiveGame;
  state: LiveState;
  source: Source;
  /** The position on the board. */
  fen: string;
  onFlip: () => void;
  onClose: () => void;
  children: ComponentChildren;
}

/** Nothing here leads to the engine while the game is being played. */
export function LiveMenu({ live, state, source, fen, onFlip, onClose, children }: LiveMenuProps): VNode {
  const closing = (run: () => unknown) => (): void => {
    run();
    onClose();
  };
  const saved = state.outcome && toSavedGame(source, state);
  return (
    <Dialog title={t('menu')} onClose={onClose}>
      <div class="menu">
        {saved && (
          <>
            <Button icon="flip" onClick={closing(onFlip)}>
              {t('flipBoard')}
            </Button>
            <Button icon="copy" onClick={closing(() => copyText(fen))}>
              {t('copyFen')}
            </Button>
            <PdnButtons game={saved} onDone={onClose} />
            <LinkButton icon="search" href={href('/analysis', { variant: saved.variant, fen: saved.startFen, moves: saved.moves.join(' ') })}>
              {coachText('analyse')}
            </LinkButton>
            <LinkButton icon="play" href={href('/new', { variant: state.game.variant, fen })}>
              {t('playOn')}
            </LinkButton>
          </>
        )}
        {children}
      </div>
      {state.you && chatLevel(state) !== 'off' && (
        <Switch label={t('mute')} checked={state.muted} onChange={(muted) => void live.act({ type: 'mute', muted }).catch(showRefusal)} />
      )}
    </Dialog>
  );
}
