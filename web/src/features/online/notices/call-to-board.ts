// Takes a player to their board when a live round opens. The socket's `started` does not say that a game is a tournament's; its notice does.
import { effect } from '@preact/signals';
import type { GameInfo, Notice } from '../../../core/protocol/generated/wire';
import { address } from '../../../core/router';
import { toast } from '../../../core/ui';
import { mayStart } from '../../../shared/limits';
import { ownLiveGames, pathOf } from '../../../shared/remote-game/own-games';
import { OPENING_SLACK_MS } from '../../../shared/remote-game/play-time';
import { dismissStartToast, ownGames, shownGame } from '../activity';
import { t as common } from '../messages';
import { gamePath, openGame } from '../paths';
import { visible } from '../visible';
import { describe } from './describe';
import { inbox } from './inbox';
import { t } from './messages';

/** The games whose board this tab has shown. The player may then leave it in peace. */
const shown = new Set<string>();
const warnings = new Map<string, AbortController>();

/** The game of a notice that a round has opened. */
export const roundOf = ({ about }: Notice): string | undefined => (about.type === 'tournament' && about.news.type === 'roundOpened' ? about.news.game : undefined);

function isInLiveGame(path: string): boolean {
  if (ownLiveGames('nearby').some((game) => pathOf(game) === path)) return true;
  return ownGames.value.some(({ id }) => gamePath(id) === path) && !shownGame.value?.state.value?.outcome;
}

function warnOnce(id: string, text: string): void {
  if (warnings.has(id)) return;
  const warning = new AbortController();
  warnings.set(id, warning);
  toast(text, { kind: 'warning', action: { label: common('open'), run: () => openGame(id) }, signal: warning.signal });
}

/** True if it leaves the present screen. */
function call(notice: Notice, { id, settings }: GameInfo): boolean {
  const { path } = address.value;
  const isUnderWay = ownLiveGames('online').some((game) => game.id === id && game.fens.length > 1);
  dismissStartToast(id);
  if (path === gamePath(id) || isUnderWay) {
    shown.add(id);
    warnings.get(id)?.abort();
  } else if (!mayStart(settings.clock, OPENING_SLACK_MS)) warnOnce(id, t('boardClosed'));
  else if (isInLiveGame(path)) warnOnce(id, t('boardWaits'));
  else {
    toast(describe(notice).text);
    // From the last round's game, Back should lead to the tournament.
    openGame(id, { replace: path.startsWith(gamePath('')) });
    return true;
  }
  return false;
}

export function callToBoards(): void {
  effect(() => {
    // A hidden page that followed the game would keep its push from being sent.
    if (!visible.value) return;
    for (const notice of inbox.value?.notices ?? []) {
      const game = ownGames.value.find(({ id }) => id === roundOf(notice) && !shown.has(id));
      if (game && call(notice, game)) return;
    }
  });
}
