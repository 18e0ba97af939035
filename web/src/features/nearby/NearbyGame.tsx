import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { href } from '../../core/router';
import { opposite } from '../../core/rules';
import { Button, ConfirmDialog, Dialog, LinkButton, toast } from '../../core/ui';
import { LiveView, nameOf, type LiveGame, type LiveState } from '../../shared/remote-game';
import { savedId } from '../../shared/remote-game/record';
import { isUnderWay } from '../../shared/remote-game/state';
import { saveProgress } from './autosave';
import { errorHelp, errorTitle } from './errors/messages';
import { t } from './messages';
import { lastError, leave } from './session';

function statusLine(live: LiveGame, game: LiveState): string | undefined {
  if (lastError.value) return errorTitle(lastError.value);
  if (game.outcome || live.pending.value?.overdue) return undefined;
  if (!live.current.value) return t('outOfRange');
  return game.paused && game.you ? t('pausedFor', { name: nameOf(game.info.players[opposite(game.you)]) }) : undefined;
}

/** The host stops the clocks when the link breaks, but cannot say so. */
function stopped(clock: LiveState['clock']): LiveState['clock'] {
  if (!clock?.running) return clock;
  const side = `${clock.running}Ms` as const;
  return { ...clock, [side]: Math.max(0, clock[side] - (performance.now() - clock.at)), running: null };
}

export function NearbyGame({ live, game }: { live: LiveGame; game: LiveState }): VNode {
  const [confirming, setConfirming] = useState(false);
  const [dismissed, setDismissed] = useState(false);
  const over = game.outcome !== null;
  const ended = lastError.value;
  const linked = live.current.value;
  const shown = useMemo(() => (linked ? game : { ...game, clock: stopped(game.clock) }), [game, linked]);
  useEffect(() => {
    if (isUnderWay(game)) saveProgress(game).catch(() => toast(t('notSaved'), { kind: 'warning' }));
  }, [game.game, over]);

  const menu = (close: () => void): VNode => (
    <Button
      icon="close"
      onClick={() => {
        close();
        if (over) leave();
        else setConfirming(true);
      }}
    >
      {t('leave')}
    </Button>
  );
  return (
    <>
      <LiveView
        live={live}
        state={shown}
        source="nearby"
        statusLine={statusLine(live, game)}
        // The host names the next game by itself.
        onOpen={() => undefined}
        menu={menu}
        resultActions={<Button onClick={() => leave()}>{t('leave')}</Button>}
      />
      {confirming && (
        <ConfirmDialog title={t('leaveTitle')} confirmLabel={t('leave')} danger onConfirm={() => leave()} onClose={() => setConfirming(false)}>
          <p>{t('leaveHelp')}</p>
        </ConfirmDialog>
      )}
      {ended && !dismissed && (
        <Dialog
          title={errorTitle(ended)}
          onClose={() => (over ? setDismissed(true) : leave())}
          actions={
            <>
              {isUnderWay(game) && <LinkButton href={href(`/game/${savedId('nearby', live.id)}`)}>{t('openSaved')}</LinkButton>}
              <Button kind="primary" onClick={() => leave()}>
                {t('done')}
              </Button>
            </>
          }
        >
          <p>{errorHelp(ended)}</p>
        </Dialog>
      )}
    </>
  );
}
