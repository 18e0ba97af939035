import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { downloadFile } from '../../../core/platform';
import { isBot } from '../../../core/protocol/bots';
import type { Account, Player } from '../../../core/protocol/generated/wire';
import { showRefusal } from '../../../core/protocol/refusal';
import { backHref, goBack, href, type ScreenProps } from '../../../core/router';
import { LinkButton, Row, Rows, Tray } from '../../../core/ui';
import { limitsText } from '../../../shared/limits/messages';
import { nameOf } from '../../../shared/remote-game/record';
import { api } from '../api';
import { Frame } from '../Frame';
import { t as common } from '../messages';
import { ModerationDialog } from '../Moderation';
import { news } from '../news';
import { FRIENDS, LOBBY, playerHref, roomPath } from '../paths';
import { isStaff, useSite } from '../site';
import { t as siteText } from '../site-messages';
import { SyncRow } from '../sync/SyncRow';
import { useRequest } from '../use-request';
import { BotSettings, DeclareBot } from './BotAccount';
import { ChildDialog } from './ChildDialog';
import { DeleteDialog, NewCodeDialog, PasswordDialog } from './dialogs';
import { LogOut } from './leaving';
import { LoginForm } from './LoginForm';
import { t } from './messages';
import { forgetRecoveryCode, heldRecoveryCode } from './recovery-code';
import { RecoveryCode } from './RecoveryCode';
import './account.css';

const DIALOGS = { password: PasswordDialog, code: NewCodeDialog, child: ChildDialog, delete: DeleteDialog };

async function exportData(): Promise<void> {
  downloadFile('dama-account.json', new Blob([JSON.stringify(await api.exportData(), null, 2)], { type: 'application/json' }));
}

function Blocked({ me }: { me: Account }): VNode | null {
  const [chosen, setChosen] = useState<Player | undefined>(undefined);
  const players = useRequest(api.blocks, me.id, news.value).value ?? [];
  if (players.length === 0) return null;
  return (
    <>
      <Rows title={t('blocked')}>
        {players.map((player) => (
          <Row key={player.id} icon="person" title={nameOf(player)} detail={t('neverPaired')} onClick={() => setChosen(player)} />
        ))}
      </Rows>
      {chosen && <ModerationDialog moderation="unblock" player={chosen.id} name={nameOf(chosen)} game={null} onClose={() => setChosen(undefined)} />}
    </>
  );
}

function Member({ me, name }: { me: Account; name: string }): VNode {
  return (
    <Tray title={name} class="account-name">
      {me.child && <p class="muted">{t('childStanding', { online: limitsText(me.child.online), chat: limitsText(me.child.chat) })}</p>}
      <div class="dialog-actions">
        <LinkButton kind="primary" icon="globe" href={LOBBY}>
          {common('title')}
        </LinkButton>
        <LinkButton icon="chart" href={playerHref(name)}>
          {t('profile')}
        </LinkButton>
      </div>
    </Tray>
  );
}

function StaffRow({ me }: { me: Account }): VNode | null {
  const site = useSite(me).value;
  if (!isStaff(site)) return null;
  return <Row icon="crown" title={siteText('manage')} detail={siteText(site?.role === 'owner' ? 'youOwn' : 'youModerate')} href={href('/admin')} />;
}

function Management({ me }: { me: Account }): VNode {
  const [open, setOpen] = useState<keyof typeof DIALOGS | undefined>(undefined);
  const Opened = open && DIALOGS[open];
  return (
    <>
      {me.name && (
        <Rows>
          <Row icon="edit" title={t('changePassword')} onClick={() => setOpen('password')} />
          <Row icon="restart" title={t('newCode')} onClick={() => setOpen('code')} />
          {!isBot(me) && <Row icon="lock" title={t('child')} onClick={() => setOpen('child')} />}
          <LogOut />
        </Rows>
      )}
      <Rows title={t(me.name ? 'data' : 'guestData')}>
        <Row icon="download" title={t('export')} onClick={() => void exportData().catch(showRefusal)} />
        <Row icon="trash" title={t('deleteAccount')} onClick={() => setOpen('delete')} />
      </Rows>
      {Opened && <Opened me={me} onClose={() => setOpen(undefined)} />}
    </>
  );
}

function Content({ me, leave }: { me: Account; leave: () => void }): VNode {
  const code = heldRecoveryCode(me.id);
  const kept = (): void => {
    forgetRecoveryCode();
    leave();
  };
  if (code) return <RecoveryCode me={me} code={code} onKept={kept} />;
  const person = me.kind === 'registered' && !isBot(me);
  return (
    <>
      {me.name ? <Member me={me} name={me.name} /> : <LoginForm me={me} onLoggedIn={leave} />}
      {isBot(me) && <BotSettings me={me} />}
      {person && (
        <Rows>
          <StaffRow me={me} />
          <Row icon="people" title={common('friends')} href={FRIENDS} />
          <Row icon="bell" title={t('notices')} href={href('/notices')} />
          <SyncRow me={me} />
        </Rows>
      )}
      <Management me={me} />
      <Blocked me={me} />
      {person && <DeclareBot me={me} />}
    </>
  );
}

/** After a log-in, `?next=PATH` returns to that screen, and `?room=CODE` to an invitation. */
export default function AccountScreen({ query }: ScreenProps): VNode {
  const room = query.get('room');
  const next = href(room ? roomPath(room) : query.get('next') || '/online');
  // Whoever came from elsewhere, such as the Me tab, stays to see their account.
  const leave = (): void => void (backHref(next) === next && goBack(next));
  return (
    <Frame title={common('account')} back={href('/me')} accountOnly>
      {(me) => <Content me={me} leave={leave} />}
    </Frame>
  );
}
