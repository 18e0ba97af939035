import type { VNode } from 'preact';
import { href, returnTo } from '../../../core/router';
import { Button } from '../../../core/ui';
import type { SlowGame } from '../../../shared/remote-game/slow-games';
import { openGame } from '../paths';
import { dueGames } from '../slow/list';
import { t } from '../slow/messages';

export const otherDueGames = (id: string): SlowGame[] => dueGames.value.filter((game) => game.id !== id);

/** Leads from this game to the most urgent one in which it is the player's move, or else to the Play tab. */
export function NextGame({ from, ...look }: { from: string; kind?: 'primary'; icon?: 'forward' }): VNode {
  const others = otherDueGames(from);
  const [next] = others;
  return (
    <Button {...look} onClick={() => (next ? openGame(next.id, { replace: true }) : returnTo(href('/')))}>
      {next ? t('nextGame', { count: others.length }) : t('toPlayTab')}
    </Button>
  );
}
