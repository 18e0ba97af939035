import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { href } from '../../core/router';
import { Button, Dialog, LinkButton, Screen } from '../../core/ui';
import { mayFinish } from '../../shared/limits';
import { useAutoLock } from '../../shared/limits/auto-lock';
import { lock } from '../../shared/limits/lock';
import { deviceTimeDiffers } from '../../shared/limits/trusted-time';
import { UnlockForm } from '../../shared/limits/UnlockForm';
import { allowance } from '../../shared/limits/usage';
import { ownLiveGames, pathOf, type OwnGame } from '../../shared/remote-game/own-games';
import { t, timeOfDayText } from './messages';
import { Panel } from './Panel';
import { ClockNotice, MoreTimeButtons } from './RuleCards';

function MoreTimeDialog({ onClose }: { onClose: () => void }): VNode {
  const [unlocked, setUnlocked] = useState(false);
  useAutoLock(unlocked, onClose);
  return (
    <Dialog title={t('moreTime')} onClose={onClose} actions={unlocked && <MoreTimeButtons />}>
      {unlocked ? <p>{t('moreTimeHelp')}</p> : <UnlockForm by="pin" onUnlock={() => setUnlocked(true)} />}
    </Dialog>
  );
}

function LiveGameNote({ game }: { game: OwnGame }): VNode {
  if (!mayFinish(game.timed)) return <p>{t(`untimedWaits.${game.source}`)}</p>;
  return (
    <LinkButton kind="primary" href={href(pathOf(game))}>
      {t(`finish.${game.source}`)}
    </LinkButton>
  );
}

/** Stands in for every screen where one plays, while the rules allow no play. */
export default function BreakScreen(): VNode {
  const [asking, setAsking] = useState(false);
  const hours = allowance.value.reason === 'hours' ? lock.value?.rules.hours : undefined;
  const games = ownLiveGames('online', 'nearby');
  return (
    <Screen title={t('restTitle')}>
      <Panel icon="clock" title={t(hours ? 'outsideHours' : 'limitReached')}>
        <p>{hours ? t('hoursHelp', { from: timeOfDayText(hours.from), to: timeOfDayText(hours.to) }) : t('limitHelp')}</p>
        <p class="muted">{t('gameWaits')}</p>
        {lock.value && deviceTimeDiffers() && <ClockNotice lock={lock.value} />}
        {games.map((game) => (
          <LiveGameNote key={game.id} game={game} />
        ))}
        <LinkButton kind={games.some(({ timed }) => mayFinish(timed)) ? 'secondary' : 'primary'} href="#/">
          {t('home')}
        </LinkButton>
        <Button kind="quiet" onClick={() => setAsking(true)}>
          {t('askParent')}
        </Button>
      </Panel>
      {asking && <MoreTimeDialog onClose={() => setAsking(false)} />}
    </Screen>
  );
}
