// Declaring an account a bot, and its token.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { locale } from '../../../core/i18n';
import { BOT_MARK, type Account } from '../../../core/protocol/generated/wire';
import { showRefusal } from '../../../core/protocol/refusal';
import { href } from '../../../core/router';
import { Button, ConfirmDialog, copyText, Dialog, Row, Rows, Switch, toast } from '../../../core/ui';
import { isChild } from '../../../shared/limits';
import { botsApi } from '../bots/api';
import { botCommand } from '../bots/bot-command';
import { t as bots } from '../bots/messages';
import { Command } from '../Command';
import { accountChanged } from '../connection';
import { WhoMayChallenge } from '../friends/WhoMayChallenge';
import { announceChange, news } from '../news';
import { RequestForm } from '../RequestForm';
import { useRequest } from '../use-request';
import type { AccountDialogProps } from './dialogs';
import { Field } from './Field';
import { t } from './messages';

function DeclareDialog({ me, onClose }: AccountDialogProps): VNode {
  const [password, setPassword] = useState('');
  // A password manager fills the password in, so that alone does not show that the player means it.
  const [sure, setSure] = useState(false);
  const send = async (): Promise<void> => {
    accountChanged(await botsApi.declare({ password }));
    scrollTo(0, 0);
  };
  return (
    <Dialog title={bots('declare')} onClose={onClose}>
      <RequestForm action={bots('declareForGood')} danger send={send} problem={sure ? undefined : bots('notSure')}>
        <p>{bots('declareHelp', { name: `${me.name}${BOT_MARK}` })}</p>
        <Switch label={bots('sure')} checked={sure} onChange={setSure} />
        <Field label={t('password')} autocomplete="current-password" value={password} onInput={setPassword} />
      </RequestForm>
    </Dialog>
  );
}

/** Not offered under parental controls, which a program with a token would not be under. */
export function DeclareBot({ me }: { me: Account }): VNode | null {
  const status = useRequest(botsApi.status, me.id, news.value).value;
  const [open, setOpen] = useState(false);
  if (!status?.mayDeclare || isChild.value) return null;
  return (
    <>
      <Button kind="quiet" class="account-aside" onClick={() => setOpen(true)}>
        {bots('offerToDeclare')}
      </Button>
      {open && <DeclareDialog me={me} onClose={() => setOpen(false)} />}
    </>
  );
}

function TokenDialog({ replacing, onClose }: { replacing: boolean; onClose: () => void }): VNode {
  const [password, setPassword] = useState('');
  const [token, setToken] = useState<string | undefined>(undefined);
  const send = async (): Promise<void> => {
    setToken((await botsApi.newToken({ password })).token);
    announceChange();
  };
  if (!token) {
    return (
      <Dialog title={bots(replacing ? 'replaceToken' : 'makeToken')} onClose={onClose}>
        <RequestForm action={bots('makeIt')} send={send}>
          <p class="muted">{bots(replacing ? 'replaceHelp' : 'makeHelp')}</p>
          <Field label={t('password')} autocomplete="current-password" value={password} onInput={setPassword} />
        </RequestForm>
      </Dialog>
    );
  }
  return (
    <Dialog key="token" title={bots('token')} onClose={onClose}>
      <p role="status">{bots('tokenHelp')}</p>
      <Command text={botCommand(token)} />
      <div class="dialog-actions">
        <Button icon="copy" onClick={() => void copyText(botCommand(token))}>
          {bots('copyCommand')}
        </Button>
        <Button icon="copy" onClick={() => void copyText(token)}>
          {bots('copyToken')}
        </Button>
      </div>
      <Button kind="primary" onClick={onClose}>
        {t('kept')}
      </Button>
    </Dialog>
  );
}

async function revoke(): Promise<void> {
  await botsApi.revokeToken();
  announceChange();
  toast(bots('revoked'));
}

/** For an account that is a bot. */
export function BotSettings({ me }: { me: Account }): VNode {
  const madeAt = useRequest(botsApi.status, me.id, news.value).value?.tokenMadeAt;
  const [open, setOpen] = useState<'token' | 'revoke' | undefined>(undefined);
  const close = (): void => setOpen(undefined);
  const date = madeAt ? new Date(madeAt).toLocaleString(locale.value, { dateStyle: 'medium', timeStyle: 'short' }) : undefined;
  return (
    <>
      <Rows>
        <Row icon="lock" title={bots(date ? 'replaceToken' : 'makeToken')} detail={date ? bots('madeAt', { date }) : bots('needsToken')} onClick={() => setOpen('token')} />
        {date && <Row icon="close" title={bots('revokeToken')} onClick={() => setOpen('revoke')} />}
        <Row icon="bot" title={bots('title')} href={href('/online/bots')} />
      </Rows>
      <WhoMayChallenge me={me} />
      {open === 'token' && <TokenDialog replacing={date !== undefined} onClose={close} />}
      {open === 'revoke' && (
        <ConfirmDialog title={bots('revokeToken')} confirmLabel={bots('revoke')} danger onConfirm={() => void revoke().catch(showRefusal)} onClose={close}>
          <p>{bots('revokeHelp')}</p>
        </ConfirmDialog>
      )}
    </>
  );
}
