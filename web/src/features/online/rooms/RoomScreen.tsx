import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { canShare, serverUrl, shareLink } from '../../../core/platform';
import type { Account, PrivateRoom } from '../../../core/protocol/generated/wire';
import { showRefusal } from '../../../core/protocol/refusal';
import { href, navigate, type ScreenProps } from '../../../core/router';
import { colorName, opposite } from '../../../core/rules';
import { Button, Card, copyText, LinkButton } from '../../../core/ui';
import { ensureTimeFor } from '../../../shared/limits/start';
import { StartPosition } from '../../../shared/new-game/StartPosition';
import { QrCode } from '../../../shared/qr-code/QrCode';
import { closeRoom } from '../activity';
import { api } from '../api';
import { Frame, LoadingOrError } from '../Frame';
import { playerText, settingsText } from '../parts';
import { decodePart, openGame, roomPath } from '../paths';
import { RequestForm } from '../RequestForm';
import { useShareBase } from '../share';
import { useRequest } from '../use-request';
import { t } from './messages';
import { OpenInApp } from './OpenInApp';

function Terms({ room: { settings }, hosting }: { room: PrivateRoom; hosting: boolean }): VNode {
  const { game, color } = settings;
  return (
    <p class="muted">
      {settingsText(game)} · {color ? t('youPlay', { color: colorName(hosting ? color : opposite(color)) }) : t('randomColor')}
    </p>
  );
}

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
        </div>
      </div>
      {base.local && <p class="room-note muted">{t('localOnly', { command: `dama serve --listen 0.0.0.0:${serverUrl().port || 80}` })}</p>}
      <Button kind="quiet" onClick={() => void closeRoom(room.code).catch(showRefusal)}>
        {t('close')}
      </Button>
    </Card>
  );
}

function Invitation({ room, me }: { room: PrivateRoom; me: Account }): VNode {
  const { code, host, settings } = room;
  const join = async (): Promise<void> => {
    ensureTimeFor(settings.game.clock);
    openGame((await api.joinRoom(code)).id, { code, replace: true });
  };
  return (
    <Card class="room">
      <h2>{host.name ? t('invitedBy', { name: playerText(host) }) : t('invited')}</h2>
      <Terms room={room} hosting={false} />
      {settings.game.fen && <StartPosition variant={settings.game.variant} fen={settings.game.fen} />}
      {settings.game.rated && me.kind === 'guest' ? (
        <LinkButton kind="primary" href={href('/online/account', { room: code })}>
          {t('logInToPlay')}
        </LinkButton>
      ) : (
        <RequestForm action={t('join')} send={join} />
      )}
      <OpenInApp />
    </Card>
  );
}

function Room({ code, me }: { code: string; me: Account }): VNode {
  const result = useRequest(() => api.room(code), code);
  const room = result.value;
  useEffect(() => {
    if (room?.game) openGame(room.game, { code: room.code, replace: true });
    else if (room && room.code !== code) navigate(roomPath(room.code), { replace: true });
  }, [room]);
  if (!room || room.game) return <LoadingOrError {...result} />;
  return room.host.id === me.id ? <Hosting room={room} /> : <Invitation room={room} me={me} />;
}

/** One address for the host who waits, the friend who joins and, once the game has begun, its spectators. */
export default function RoomScreen({ params }: ScreenProps): VNode {
  return <Frame title={t('title')}>{(me) => <Room code={decodePart(params.code)} me={me} />}</Frame>;
}
