import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { loadPdn } from '../../core/pdn';
import { downloadFile } from '../../core/platform';
import { Button, copyText, toast } from '../../core/ui';
import type { SavedGame } from '../saved-games/saved-game';
import { toPdn } from './convert';
import { t } from './messages';

/** Two items for a game's menu. */
export function PdnButtons({ game, onDone }: { game: SavedGame; onDone: () => void }): VNode {
  const fileName = `${game.name.replaceAll(/[^\p{L}\p{N}]+/gu, '-').slice(0, 60) || game.variant}.pdn`;
  // As the menu opens, since a browser lets a page copy only just after a tap. `send` reports a failure.
  useEffect(() => void loadPdn().catch(() => undefined), []);
  const send = (deliver: (pdn: string) => unknown) => (): void => {
    loadPdn().then(
      () => deliver(toPdn(game)),
      () => toast(t('notLoaded'), { kind: 'warning' }),
    );
    onDone();
  };
  return (
    <>
      <Button icon="paste" onClick={send(copyText)}>
        {t('copyPdn')}
      </Button>
      <Button icon="download" onClick={send((pdn) => downloadFile(fileName, new Blob([pdn], { type: 'application/x-pdn' })))}>
        {t('downloadPdn')}
      </Button>
    </>
  );
}
