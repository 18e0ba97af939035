import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { downloadFile } from '../../../core/platform';
import type { Account, Registration } from '../../../core/protocol/generated/wire';
import { showRefusal } from '../../../core/protocol/refusal';
import { navigate, type ScreenProps } from '../../../core/router';
import { Button, Card, LinkButton } from '../../../core/ui';
import { limitsText } from '../../../shared/limits/messages';
import { nameOf } from '../../../shared/remote-game/record';
import { api } from '../api';
import { accountChanged } from '../connection';
import { Frame } from '../Frame';
import { t as common } from '../messages';
import { Row } from '../parts';
import { playerHref, roomPath } from '../paths';
import { useRequest } from '../use-request';
import { ChildDialog, DeleteDialog, PasswordDialog } from './dialogs';
import { LoginForm, RecoveryCode } from './LoginForm';
import { t } from './messages';

const DIALOGS = { password: PasswordDialog, child: ChildDialog, delete: DeleteDialog };

async function exportData(): Promise<void> {
  downloadFile('dama-account.json', new Blob([JSON.stringify(await api.exportData(), null, 2)], { type: 'application/json' }));
}

function Blocked({ me }: { me: Account }): VNode | null {
  const [changes, setChanges] = useState(0);
  const players = useRequest(api.blocks, me.id, changes).value ?? [];
  if (players.length === 0) return null;
  return (
    <Card title={t('blocked')}>
      <ul class="online-list">
        {players.map((player) => (
          <Row key={player.id} title={nameOf(player)} detail={t('neverPaired')}>
            <Button onClick={() => void api.unblock(player.id).then(() => setChanges((count) => count + 1), showRefusal)}>{t('unblock')}</Button>
          </Row>
        ))}
      </ul>
    </Card>
  );
}

function Management({ me }: { me: Account }): VNode {
  const [open, setOpen] = useState<keyof typeof DIALOGS | undefined>(undefined);
  const Opened = open && DIALOGS[open];
  return (
    <Card title={me.name ?? t('asGuest')}>
      {me.child && <p class="muted">{t('childStanding', { online: limitsText(me.child.online), chat: limitsText(me.child.chat) })}</p>}
      <div class="menu">
        {me.name && (
          <>
            <LinkButton icon="chart" href={playerHref(me.name)}>
              {t('profile')}
            </LinkButton>
            <Button icon="edit" onClick={() => setOpen('password')}>
              {t('changePassword')}
            </Button>
            <Button icon="lock" onClick={() => setOpen('child')}>
              {t('child')}
            </Button>
            <Button icon="back" onClick={() => void api.logOut().then(() => accountChanged(undefined), showRefusal)}>
              {t('logOut')}
            </Button>
          </>
        )}
        <Button icon="download" onClick={() => void exportData().catch(showRefusal)}>
          {t('export')}
        </Button>
        <Button icon="trash" onClick={() => setOpen('delete')}>
          {t('deleteAccount')}
        </Button>
      </div>
      {Opened && <Opened me={me} onClose={() => setOpen(undefined)} />}
    </Card>
  );
}

/** `?room=CODE` returns to an invitation afterwards. */
export default function AccountScreen({ query }: ScreenProps): VNode {
  const [registration, setRegistration] = useState<Registration | undefined>(undefined);
  const room = query.get('room');
  const leave = (): void => navigate(room ? roomPath(room) : '/online', { replace: true });
  return (
    <Frame title={common('account')} accountOnly>
      {(me) =>
        registration ? (
          <RecoveryCode registration={registration} onKept={leave} />
        ) : (
          <>
            {me.kind === 'guest' && <LoginForm onLoggedIn={(made) => (made ? setRegistration(made) : leave())} />}
            <Management me={me} />
            <Blocked me={me} />
          </>
        )
      }
    </Frame>
  );
}
