import type { VNode } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { href } from '../../core/router';
import { Card, Icon, LinkButton, Screen } from '../../core/ui';
import { bluetoothAllowed } from '../../shared/limits';
import { LiveGame } from '../../shared/remote-game';
import { t } from './messages';
import { NearbyGame } from './NearbyGame';
import { channel, hasLocalServer, holdSession, leave, shownGame, state } from './session';
import { Start } from './Start';
import { AwaitingApproval, Hosting, Scanning, Waiting } from './Waiting';
import './nearby.css';

function Step(): VNode | null {
  const now = state.value;
  switch (now.phase) {
    case 'idle':
      return hasLocalServer.value === undefined ? null : <Start />;
    case 'scanning':
      return <Scanning hosts={now.hosts} />;
    case 'hosting':
      return <Hosting name={now.name} knocks={now.knocks} />;
    case 'knocking':
      return <AwaitingApproval code={now.code} />;
    default:
      return <Waiting title={t('connecting')} />;
  }
}

function Nearby(): VNode {
  const id = shownGame.value;
  const live = useMemo(() => (id === undefined ? undefined : new LiveGame(channel, id)), [id]);
  const latest = useRef(live);
  latest.current = live;
  useEffect(() => live?.start(), [live]);
  useEffect(() => holdSession(() => !latest.current?.state.peek()?.outcome), []);
  const failed = live?.failure.value !== undefined;
  useEffect(() => void (failed && leave('badHost')), [failed]);
  const game = live?.state.value;
  if (live && game) return <NearbyGame key={id} live={live} game={game} />;
  return (
    <Screen title={t('title')}>
      <Step />
    </Screen>
  );
}

/** Hosting, joining and playing over Bluetooth. */
export default function NearbyScreen(): VNode {
  if (bluetoothAllowed.value) return <Nearby />;
  return (
    <Screen title={t('title')}>
      <Card class="empty">
        <Icon name="lock" />
        <p>{t('switchedOff')}</p>
        <LinkButton href={href('/parental')}>{t('parental')}</LinkButton>
      </Card>
    </Screen>
  );
}
