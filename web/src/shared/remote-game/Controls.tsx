import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { showRefusal } from '../../core/protocol/refusal';
import { opposite } from '../../core/rules';
import { Button, ConfirmDialog } from '../../core/ui';
import { Toolbar, type Tool } from '../game-view';
import { useSecondsUntil } from './countdown';
import type { LiveGame } from './live-game';
import { t } from './messages';
import { claimMoment, isUnderWay, offerOf, type LiveState } from './state';

interface ControlsProps {
  live: LiveGame;
  state: LiveState;
}

/** A handler that sends the action and shows a refusal. */
export function sender(live: LiveGame, action: Parameters<LiveGame['act']>[0]): () => void {
  return () => void live.act(action).catch(showRefusal);
}

/** A question in the toolbar's place. */
export function Prompt({ text, children }: { text: string; children: ComponentChildren }): VNode {
  return (
    <div class="live-prompt" role="group" aria-label={text}>
      <p>{text}</p>
      {children}
    </div>
  );
}

/** The toolbar of a game in play, with `tool` first. A question to the player takes its place. */
export function Controls({ live, state, tool: own, onFlip }: ControlsProps & { tool?: Tool; onFlip: () => void }): VNode {
  const { you, game, info, offers, tournament } = state;
  const [confirming, setConfirming] = useState<'draw' | 'resign' | undefined>(undefined);
  const claimIn = useSecondsUntil(you ? claimMoment(state, opposite(you)) : undefined);
  const flip: Tool = { icon: 'flip', label: t('flip'), run: onFlip };
  if (!you) return <Toolbar tools={[flip]} />;

  if (claimIn === 0 && live.current.value) {
    return (
      <Prompt text={t('opponentLeft')}>
        <Button onClick={sender(live, { type: 'claim', draw: true })}>{t('draw')}</Button>
        <Button kind="primary" onClick={sender(live, { type: 'claim', draw: false })}>
          {t('claimWin')}
        </Button>
      </Prompt>
    );
  }
  const asked = offers.find((offer) => offer.by !== you);
  if (asked && !confirming) {
    return (
      <Prompt text={asked.takeback ? t('takebackAsked', { move: asked.takeback.text }) : t('drawAsked')}>
        <Button onClick={sender(live, { type: 'decline', kind: asked.kind })}>{t('decline')}</Button>
        <Button kind="primary" onClick={sender(live, { type: 'accept', kind: asked.kind })}>
          {t('accept')}
        </Button>
      </Prompt>
    );
  }

  // An offer is withdrawn from the menu, so that a second tap here cannot undo the first.
  const askOnce = (kind: 'draw' | 'takeback', tool: Tool): Tool => (offerOf(state, kind) ? { ...tool, disabled: true } : tool);
  const takeback = askOnce('takeback', {
    icon: 'undo',
    label: t('takeback'),
    run: sender(live, { type: 'offer', kind: 'takeback' }),
    disabled: !game.moves.some((move) => move.color === you),
  });
  const draw = askOnce('draw', { icon: 'draw', label: t('draw'), run: () => setConfirming('draw'), disabled: !isUnderWay(state) });
  const leave: Tool = isUnderWay(state) || tournament
    ? { icon: 'flag', label: t('resign'), run: () => setConfirming('resign') }
    : { icon: 'close', label: t('abort'), run: sender(live, { type: 'abort' }) };
  return (
    <>
      <Toolbar tools={[...(own ? [own] : []), ...(info.settings.rated || tournament ? [] : [takeback]), flip, draw, leave]} />
      {confirming && (
        <ConfirmDialog
          title={t(`${confirming}Title`)}
          confirmLabel={t(confirming === 'draw' ? 'offerDraw' : 'resign')}
          danger={confirming === 'resign'}
          onConfirm={sender(live, confirming === 'draw' ? { type: 'offer', kind: 'draw' } : { type: 'resign' })}
          onClose={() => setConfirming(undefined)}
        />
      )}
    </>
  );
}
