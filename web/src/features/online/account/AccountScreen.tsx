import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { downloadFile } from '../../../core/platform';
import type { Account } from '../../../core/protocol/generated/wire';
import { showRefusal } from '../../../core/protocol/refusal';
import { navigate, type ScreenProps } from '../../../core/router';
import { Button, Card, LinkButton } from '../../../core/ui';
import { limitsText } from '../../../shared/limits/messages';
import { nameOf } from '../../../shared/remote-game/record';
import { api } from '../api';
import { Frame } from '../Frame';
import { t as common } from '../messages';
import { Row } from '../parts';
import { playerHref, roomPath } from '../paths';
import { useRequest } from '../use-request';
import { ChildDialog } from './ChildDialog';
import { DeleteDialog, NewCodeDialog, PasswordDialog } from './dialogs';
import { LogOut } from './leaving';
import { LoginForm } from './LoginForm';
import { t } from './messages';
import { forgetRecoveryCode, heldRecoveryCode } from './recovery-code';
import { RecoveryCode } from './RecoveryCode';

const DIALOGS = { password: PasswordDialog, code: NewCodeDialog, child: ChildDialog, delete: DeleteDialog };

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
            <Button icon="plus" onClick={() => setOpen('code')}>
              {t('newCode')}
            </Button>
            <Button icon="lock" onClick={() => setOpen('child')}>
              {t('child')}
            </Button>
            <LogOut />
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

function Content({ me, leave }: { me: Account; leave: () => void }): VNode {
  const code = heldRecoveryCode(me.id);
  const kept = (): void => {
    forgetRecoveryCode();
    leave();
  };
  if (code) return <RecoveryCode me={me} code={code} onKept={kept} />;
  return (
    <>
      {me.kind === 'guest' && <LoginForm onLoggedIn={leave} />}
      <Management me={me} />
      <Blocked me={me} />
    </>
  );
}

/** `?room=CODE` returns to an invitation afterwards. */
export default function AccountScreen({ query }: ScreenProps): VNode {
  const room = query.get('room');
  const leave = (): void => navigate(room ? roomPath(room) : '/online', { replace: true });
  return (
    <Frame title={common('account')} accountOnly>
      {(me) => <Content me={me} leave={leave} />}
    </Frame>
  );
}
