import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Account, PrivateRoom } from '../../../core/protocol/generated/wire';
import { isRefusal } from '../../../core/protocol/refusal';
import { href, navigate, useKept, type ScreenProps } from '../../../core/router';
import { Button, Empty } from '../../../core/ui';
import { LanguageButtons } from '../../../shared/language/LanguageButtons';
import { api } from '../api';
import { Frame, LoadingOrError } from '../Frame';
import { decodePart, openGame, roomPath, WATCH } from '../paths';
import { useRequest } from '../use-request';
import { readCode } from './code';
import { Hosting } from './Hosting';
import { Invitation, WaitingToWatch } from './Invitation';
import { t } from './messages';
import { NoSeat } from './NoSeat';
import '../links/links.css';

/** The socket tells only the players that a game has begun. */
const POLL_MS = 3000;

type Visit = PrivateRoom & { isPlayer: boolean };

async function lookUp(code: string, me: Account): Promise<Visit> {
  const room = await api.room(code);
  if (room.host.id === me.id || !room.game) return { ...room, isPlayer: room.host.id === me.id };
  // Once the game has begun, joining changes nothing, and succeeds only for its players.
  const isPlayer = await api.joinRoom(code).then(Boolean, (error: unknown) => (isRefusal(error, 'roomFull') ? false : Promise.reject(error)));
  return { ...room, isPlayer };
}

function Room({ code, me, watch }: { code: string; me: Account; watch: boolean }): VNode {
  const [round, setRound] = useState(0);
  const askAgain = (): void => setRound((last) => last + 1);
  const result = useRequest(() => lookUp(code, me), `${me.id} ${code}`, round);
  const room = result.value;
  // Back must not bounce: a game that began while the player was on another screen waits for a tap.
  const [seenWaiting, setSeenWaiting] = useKept('seenWaiting', false);
  const [mayLeadOn, setMayLeadOn] = useState(!seenWaiting);
  const leadsOn = Boolean(room?.game && mayLeadOn && (room.isPlayer || watch));
  const open = (): void => void (room?.game && openGame(room.game, { code, replace: true }));
  const polling = room !== undefined && !room.game && !room.isPlayer;
  useEffect(() => {
    if (leadsOn) open();
    if (!room || room.game) return;
    setSeenWaiting(true);
    setMayLeadOn(true);
  }, [room]);
  useEffect(() => {
    if (!polling) return undefined;
    const timer = setInterval(() => document.hidden || askAgain(), POLL_MS);
    return () => clearInterval(timer);
  }, [polling]);

  if (isRefusal(result.error, 'roomNotFound')) return <NoSeat reason="gone" />;
  if (isRefusal(result.error, 'roomFull')) return <NoSeat reason="full" />;
  if (!room || leadsOn) return <LoadingOrError {...result} />;
  if (room.game && !room.isPlayer && !watch) return <NoSeat reason="full" onWatch={open} />;
  if (room.game) {
    return (
      <Empty icon="board" text={t('begun')}>
        <Button kind="primary" onClick={open}>
          {t('openGame')}
        </Button>
      </Empty>
    );
  }
  if (room.isPlayer) return <Hosting room={room} me={me} />;
  return watch && room.settings.spectators ? <WaitingToWatch room={room} /> : <Invitation room={room} me={me} onGone={askAgain} />;
}

/** One address for the host who waits, the friend who joins, and spectators. With `?watch=1` it waits for the game. */
export default function RoomScreen({ params, query }: ScreenProps): VNode {
  const typed = decodePart(params.code);
  const code = readCode(typed);
  const watch = query.has('watch');
  useEffect(() => void (code && code !== typed && navigate(roomPath(code), { query: watch ? WATCH : undefined, replace: true })), []);
  return (
    <Frame title={t('title')} back={href('/')} wide class="invite" actions={<LanguageButtons />}>
      {(me) => (code ? <Room code={code} me={me} watch={watch} /> : <NoSeat reason="damaged" />)}
    </Frame>
  );
}
