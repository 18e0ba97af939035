import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { href } from '../../core/router';
import { opposite } from '../../core/rules';
import { Button, ConfirmDialog, Dialog, LinkButton, toast } from '../../core/ui';
import { LiveView, nameOf, type LiveGame, type LiveState } from '../../shared/remote-game';
import { Prompt } from '../../shared/remote-game/Controls';
import { forgetOwnGames } from '../../shared/remote-game/own-games';
import { keepGame, savedId } from '../../shared/remote-game/record';
import { isUnderWay } from '../../shared/remote-game/state';
import { errorHelp, errorTitle } from './errors/messages';
import { t } from './messages';
import { inPage, lastError, leave } from './session';
import { updateStored } from './stored';
import { Pairing } from './wifi/Pairing';

function statusLine(live: LiveGame, game: LiveState): string | undefined {
  if (lastError.value) return errorTitle(lastError.value);
  if (game.outcome || live.pending.value?.overdue) return undefined;
  if (inPage.value?.wifi?.isAlive.value === false) return t('linkLost');
  if (!live.current.value) return t(inPage.value?.wifi ? 'connecting' : 'outOfRange');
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
  const { wifi, side = 'host' } = inPage.value ?? {};
  const isDead = wifi?.isAlive.value === false;
  // A host that has just been restored has no link yet.
  const [scanning, setScanning] = useState(isDead);
  const linked = live.current.value && !isDead;
  const shown = useMemo(() => (linked ? game : { ...game, clock: stopped(game.clock) }), [game, linked]);
  useEffect(() => {
    // No server keeps a nearby game, so each device saves it after every move. `LiveView` saves its end.
    if (isUnderWay(game) && !over) keepGame('nearby', game).catch(() => toast(t('notSaved'), { kind: 'warning' }));
  }, [game.game, over]);
  // The end of the game before may have been missed.
  useEffect(() => forgetOwnGames('nearby', [live]), []);
  // Most players close the app after a game, and must not find it under way next time.
  useEffect(() => void (over && !game.rematch && updateStored({ seat: null })), [over]);

  const menu = (close: () => void): VNode => {
    const choose = (action: () => void) => (): void => {
      close();
      action();
    };
    return (
      <>
        {wifi && (
          <Button icon="camera" onClick={choose(() => setScanning(true))}>
            {t('scanAgain')}
          </Button>
        )}
        <Button icon="close" onClick={choose(() => (over ? leave() : setConfirming(true)))}>
          {t('leave')}
        </Button>
      </>
    );
  };
  const linkLost = (
    <Prompt text={t('linkLostHelp')}>
      <Button kind="primary" icon="camera" onClick={() => setScanning(true)}>
        {t('scanAgain')}
      </Button>
    </Prompt>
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
        prompt={isDead ? linkLost : undefined}
        resultActions={<Button onClick={() => leave()}>{t('leave')}</Button>}
      />
      {scanning && wifi && (
        <Dialog title={t('scanAgain')} onClose={() => setScanning(false)}>
          <Pairing
            side={side}
            again
            onPaired={(peer) => {
              wifi.attach(peer);
              setScanning(false);
            }}
          />
        </Dialog>
      )}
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
