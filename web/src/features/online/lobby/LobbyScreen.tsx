import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { isBot } from '../../../core/protocol/bots';
import type { Account, Lobby } from '../../../core/protocol/generated/wire';
import { href } from '../../../core/router';
import { Button, Card, LinkButton, Row, Rows, UserText } from '../../../core/ui';
import { onlinePlay } from '../../../shared/limits';
import { search } from '../activity';
import { ChallengeRows } from '../challenges/ChallengeRows';
import { ChallengeSheet } from '../challenges/ChallengeSheet';
import { account, channel } from '../connection';
import { Frame } from '../Frame';
import { FriendsOnline } from '../friends/FriendsOnline';
import { MembersOnly } from '../MembersOnly';
import { t as common } from '../messages';
import { FRIENDS, playerHref, TOURNAMENTS } from '../paths';
import { CodeSheet } from '../rooms/CodeSheet';
import { serverHasSlowGames } from '../running';
import { shutsOut, useSite } from '../site';
import { t as siteText } from '../site-messages';
import { Welcome } from '../Welcome';
import { adoptLobbyVariant } from './choices';
import { Clocks } from './Clocks';
import { GamesToWatch, OwnGames } from './Games';
import { t } from './messages';
import { OwnTable } from './OwnTable';
import { Paused, usePause } from './pause';
import { People } from './People';
import { openTables } from './tables';
import './lobby.css';

function useLobby(wanted: boolean): Lobby | undefined {
  const [lobby, setLobby] = useState<Lobby | undefined>(undefined);
  const watching = wanted && channel.connected.value;
  useEffect(() => {
    if (!wanted) return undefined;
    // A failed `watchLobby` can be ignored: it is sent again on each new connection.
    const watch = (on: boolean): void => void channel.request({ type: 'watchLobby', watch: on }).catch(() => undefined);
    const stopListening = channel.listen((message) => message.type === 'lobby' && setLobby(message.lobby));
    const stopWatching = channel.connected.subscribe((connected) => connected && watch(true));
    return () => {
      stopListening();
      stopWatching();
      watch(false);
    };
  }, [wanted]);
  return watching ? lobby : undefined;
}

function ShutOut(): VNode {
  const [joining, setJoining] = useState(false);
  return (
    <MembersOnly>
      <Button onClick={() => setJoining(true)}>{siteText('gameByCode')}</Button>
      {joining && <CodeSheet onClose={() => setJoining(false)} />}
    </MembersOnly>
  );
}

function LobbyContent({ me }: { me: Account }): VNode {
  const open = onlinePlay.value === 'on';
  const lobby = useLobby(open);
  const pause = usePause(open);
  const site = useSite(me).value;
  const isShutOut = shutsOut(site, me);
  const tables = open && !isBot(me) && !isShutOut && !pause?.seconds ? openTables(lobby, me, search.value) : undefined;
  const [challenging, setChallenging] = useState(false);
  // A server without slow games has no challenges, friends or bots either.
  const hasChallenges = serverHasSlowGames.value;
  const onSlowGame = hasChallenges ? () => setChallenging(true) : undefined;
  return (
    <div class={open ? 'lobby lobby-open' : 'lobby'}>
      <div>
        {site && <Welcome settings={site.settings} brief />}
        {site?.muted && <Card>{siteText('muted')}</Card>}
        <ChallengeRows me={me}>
          <OwnGames me={me} />
        </ChallengeRows>
        {isShutOut ? <ShutOut /> : <People me={me} lobby={lobby} tables={tables} onSlowGame={onSlowGame} />}
        {hasChallenges && <FriendsOnline me={me} />}
        {open && <GamesToWatch playing={lobby?.playing} />}
      </div>
      <div>
        {tables && (search.value ? <OwnTable search={search.value} lobby={lobby} onSlowGame={onSlowGame} /> : <Clocks me={me} tables={tables} />)}
        {pause && pause.seconds > 0 && <Paused pause={pause} />}
        {tables && pause && pause.nextWaitMs > 0 && <p class="muted">{t('waitWarning', { count: pause.nextWaitMs / 60_000 })}</p>}
        {(open || me.name) && (
          <Rows>
            {hasChallenges && <Row icon="trophy" title={t('tournaments')} href={TOURNAMENTS} />}
            {hasChallenges && !isBot(me) && <Row icon="people" title={common('friends')} href={FRIENDS} />}
            {hasChallenges && open && <Row icon="bot" title={t('bots')} href={href('/online/bots')} />}
            {open && <Row icon="crown" title={t('leaderboard')} href={href('/online/leaderboard')} />}
            {me.name && <Row icon="chart" title={t('profile')} href={playerHref(me.name)} />}
          </Rows>
        )}
      </div>
      {challenging && <ChallengeSheet me={me} slow onClose={() => setChallenging(false)} />}
    </div>
  );
}

export default function LobbyScreen(): VNode {
  useLayoutEffect(adoptLobbyVariant, []);
  const me = account.value;
  const actions = me && onlinePlay.value !== 'off' && (
    <LinkButton kind="quiet" class="lobby-account" icon={isBot(me) ? 'bot' : me.name ? undefined : 'person'} href={href('/online/account')}>
      <UserText class="one-line" text={me.name ?? common('logIn')} />
    </LinkButton>
  );
  return (
    <Frame title={common('title')} back={href('/')} wide={onlinePlay.value === 'on'} actions={actions}>
      {(known) => <LobbyContent me={known} />}
    </Frame>
  );
}
