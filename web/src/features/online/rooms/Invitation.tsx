import type { VNode } from 'preact';
import type { Account, PrivateRoom } from '../../../core/protocol/generated/wire';
import { isRefusal } from '../../../core/protocol/refusal';
import { href, navigate } from '../../../core/router';
import { Button, Card, LinkButton, toast } from '../../../core/ui';
import { ensureTimeFor } from '../../../shared/limits/start';
import { StartPosition } from '../../../shared/new-game/StartPosition';
import { api } from '../api';
import { playerText, settingsText } from '../parts';
import { openGame, roomPath, WATCH } from '../paths';
import { RequestForm } from '../RequestForm';
import { t } from './messages';
import { OpenInApp } from './OpenInApp';
import { Terms } from './Terms';

async function join({ code, settings }: PrivateRoom): Promise<void> {
  ensureTimeFor(settings.game.clock);
  try {
    openGame((await api.joinRoom(code)).id, { code, replace: true });
  } catch (error) {
    const game = settings.spectators && isRefusal(error, 'roomFull') && (await api.room(code)).game;
    if (!game) throw error;
    toast(t('seatTaken'));
    openGame(game, { code, replace: true });
  }
}

const setWatching = ({ code }: PrivateRoom, watch: boolean): void => navigate(roomPath(code), { query: watch ? WATCH : undefined, replace: true });

export function Invitation({ room, me }: { room: PrivateRoom; me: Account }): VNode {
  const { code, host, settings } = room;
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
        <RequestForm action={t('join')} send={() => join(room)} />
      )}
      {settings.spectators && (
        <Button icon="eye" onClick={() => setWatching(room, true)}>
          {t('watch')}
        </Button>
      )}
      <OpenInApp />
    </Card>
  );
}

export function WaitingToWatch({ room }: { room: PrivateRoom }): VNode {
  return (
    <Card class="room">
      <span class="online-pulse" aria-hidden="true" />
      <h2>{t('notBegun')}</h2>
      <p class="muted">{settingsText(room.settings.game)}</p>
      <p role="status">{t('watchHelp')}</p>
      <Button kind="quiet" onClick={() => setWatching(room, false)}>
        {t('playInstead')}
      </Button>
    </Card>
  );
}
