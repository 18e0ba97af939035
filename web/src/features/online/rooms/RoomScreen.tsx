import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { canShare, serverUrl, shareLink } from '../../../core/platform';
import type { Account, PrivateRoom } from '../../../core/protocol/generated/wire';
import { showRefusal } from '../../../core/protocol/refusal';
import { href, navigate, type ScreenProps } from '../../../core/router';
import { Button, Card, copyText } from '../../../core/ui';
import { QrCode } from '../../../shared/qr-code/QrCode';
import { closeRoom } from '../activity';
import { api } from '../api';
import { Frame, LoadingOrError } from '../Frame';
import { t as common } from '../messages';
import { decodePart, openGame, roomPath, WATCH } from '../paths';
import { useShareBase } from '../share';
import { useRequest } from '../use-request';
import { Invitation, WaitingToWatch } from './Invitation';
import { t } from './messages';
import { Terms } from './Terms';

/** The socket tells only the players that a game has begun. */
const POLL_MS = 3000;

function Hosting({ room }: { room: PrivateRoom }): VNode {
  const base = useShareBase();
  const link = base.url + href(roomPath(room.code));
  return (
    <Card class="room">
      <h2>{t('waiting')}</h2>
      <Terms room={room} hosting />
      <div class="room-ways">
        <QrCode text={link} label={t('qr')} />
        <div class="stack">
          <p>{t('sendHelp')}</p>
          <p class="room-code">
            <span class="label">{t('code')}</span> <b translate={false}>{room.code}</b>
          </p>
          <input class="input" readOnly aria-label={t('link')} value={link} onFocus={(event) => event.currentTarget.select()} />
          <div class="dialog-actions">
            <Button kind="primary" icon="link" onClick={() => void copyText(link)}>
              {t('copyLink')}
            </Button>
            {canShare() && (
              <Button icon="upload" onClick={() => shareLink('Dama', link)}>
                {t('share')}
              </Button>
            )}
          </div>
          {room.settings.spectators && (
            <Button icon="eye" onClick={() => void copyText(base.url + href(roomPath(room.code), WATCH))}>
              {common('copyLink')}
            </Button>
          )}
        </div>
      </div>
      {base.local && <p class="room-note muted">{t('localOnly', { command: `dama serve --listen 0.0.0.0:${serverUrl().port || 80}` })}</p>}
      <Button kind="quiet" onClick={() => void closeRoom(room.code).catch(showRefusal)}>
        {t('close')}
      </Button>
    </Card>
  );
}

function Room({ code, me, watch }: { code: string; me: Account; watch: boolean }): VNode {
  const [round, setRound] = useState(0);
  const result = useRequest(() => api.room(code), code, round);
  const room = result.value;
  const visiting = room !== undefined && room.host.id !== me.id;
  useEffect(() => {
    if (room?.game) openGame(room.game, { code: room.code, replace: true });
    else if (room && room.code !== code) navigate(roomPath(room.code), { query: watch ? WATCH : undefined, replace: true });
  }, [room]);
  useEffect(() => {
    if (!visiting) return undefined;
    const timer = setInterval(() => document.hidden || setRound((last) => last + 1), POLL_MS);
    return () => clearInterval(timer);
  }, [visiting]);
  if (!room || room.game) return <LoadingOrError {...result} />;
  if (!visiting) return <Hosting room={room} />;
  return watch && room.settings.spectators ? <WaitingToWatch room={room} /> : <Invitation room={room} me={me} />;
}

/** One address for the host who waits, the friend who joins, and spectators. With `?watch=1` it waits for the game. */
export default function RoomScreen({ params, query }: ScreenProps): VNode {
  return <Frame title={t('title')}>{(me) => <Room code={decodePart(params.code)} me={me} watch={query.has('watch')} />}</Frame>;
}
