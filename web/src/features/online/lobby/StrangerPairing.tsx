import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { Card } from '../../../core/ui';
import { useSecondsUntil } from '../../../shared/remote-game/countdown';
import { ownGames, search } from '../activity';
import { api } from '../api';
import { account } from '../connection';
import { useRequest } from '../use-request';
import { t } from './messages';

/** The ways to meet a stranger; or, for a player who keeps aborting or leaving games, how long they must wait. */
export function StrangerPairing({ children }: { children: ComponentChildren }): VNode {
  // A wait begins with the end of a game, and a refused search shows that this tab has missed one.
  const wait = useRequest(api.pairingWait, account.value?.id ?? '', `${ownGames.value.length} ${Boolean(search.value)}`).value;
  const seconds = useSecondsUntil(useMemo(() => (wait?.waitMs ? performance.now() + wait.waitMs : undefined), [wait]));
  if (wait && seconds) {
    return (
      <div>
        <Card title={t('mustWait')}>
          <p role="status">{t('mustWaitWhy', { count: wait.walkouts })}</p>
          <p role="timer">
            <b>{seconds > 60 ? t('minutesLeft', { count: Math.ceil(seconds / 60) }) : t('secondsLeft', { count: seconds })}</b>
          </p>
          <p class="muted">{t('friendsStillOpen')}</p>
        </Card>
      </div>
    );
  }
  return (
    <div>
      {children}
      {wait && wait.nextWaitMs > 0 && <p class="muted">{t('waitWarning', { count: wait.nextWaitMs / 60_000 })}</p>}
    </div>
  );
}
