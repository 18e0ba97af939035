import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { LiveView, nameOf, type LiveGame, type LiveState } from '../live';
import { isUnderWay } from '../live/state';
import { opposite } from '../rules';
import { Button, ConfirmDialog, Dialog, toast } from '../ui';
import { saveProgress } from './autosave';
import { t } from './messages';
import { leave, trouble } from './session';
import { troubleText, troubleTitle } from './trouble-messages';

function news(live: LiveGame, game: LiveState): string | undefined {
  if (trouble.value) return troubleTitle(trouble.value);
  if (game.outcome || live.pending.value?.overdue) return undefined;
  if (!live.current.value) return t('outOfRange');
  return game.paused && game.you ? t('pausedFor', { name: nameOf(game.info.players[opposite(game.you)]) }) : undefined;
}

export function NearbyGame({ live, game }: { live: LiveGame; game: LiveState }): VNode {
  const [confirming, setConfirming] = useState(false);
  const [dismissed, setDismissed] = useState(false);
  const over = game.outcome !== null;
  const ended = trouble.value;
  useEffect(() => {
    if (isUnderWay(game)) saveProgress(game).catch(() => toast(t('notSaved'), { kind: 'warning' }));
  }, [game.game, over]);

  const menu = (close: () => void): VNode => (
    <Button
      icon="close"
      onClick={() => {
        close();
        if (over || ended) leave();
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
        state={game}
        source="nearby"
        news={news(live, game)}
        // The host names the next game by itself.
        onOpen={() => undefined}
        menu={menu}
        afterwards={<Button onClick={() => leave()}>{t('leave')}</Button>}
      />
      {confirming && (
        <ConfirmDialog title={t('leaveTitle')} confirmLabel={t('leave')} danger onConfirm={() => leave()} onClose={() => setConfirming(false)}>
          <p>{t('leaveHelp')}</p>
        </ConfirmDialog>
      )}
      {ended && !dismissed && (
        <Dialog
          title={troubleTitle(ended)}
          onClose={() => setDismissed(true)}
          actions={
            <>
              <Button onClick={() => setDismissed(true)}>{t('seeBoard')}</Button>
              <Button kind="primary" onClick={() => leave()}>
                {t('done')}
              </Button>
            </>
          }
        >
          <p>{troubleText(ended)}</p>
        </Dialog>
      )}
    </>
  );
}
