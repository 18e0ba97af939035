import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { plainCode } from '../../../core/i18n';
import type { Account } from '../../../core/protocol/generated/wire';
import { describeRefusal, isRefusal } from '../../../core/protocol/refusal';
import { Button, Card, Segmented } from '../../../core/ui';
import { AsyncForm } from '../../../core/ui/AsyncForm';
import { api } from '../api';
import { accountChanged } from '../connection';
import { announceChange } from '../news';
import { useSite } from '../site';
import { t as siteText } from '../site-messages';
import { Field } from './Field';
import { readInvitation } from './invitation';
import { InGameDialog } from './leaving';
import { t } from './messages';
import { forgetRecoveryCode, holdRecoveryCode } from './recovery-code';
import './account.css';

type Mode = 'logIn' | 'register' | 'recover';

interface LoginFormProps {
  me: Account;
  /** Fills in the code that a site by invitation only asks for. */
  invitation?: string;
  /** From the owner's link. It stands in for an invitation. */
  ownerToken?: string;
  onLoggedIn: () => void;
  /** Called in place of `onLoggedIn` when there is a new recovery code to show. */
  onRecoveryCode?: () => void;
}

export function LoginForm({ me, invitation, ownerToken, onLoggedIn, onRecoveryCode }: LoginFormProps): VNode {
  const isClosed = useSite(me).value?.settings.invitationOnly;
  const [mode, setMode] = useState<Mode>(invitation || ownerToken ? 'register' : 'logIn');
  const [typedInvitation, setInvitation] = useState(invitation ?? '');
  const [typedName, setName] = useState('');
  const [password, setPassword] = useState('');
  const [recoveryCode, setRecoveryCode] = useState('');
  const [inGame, setInGame] = useState(false);
  const name = typedName.trim();
  const enter = async (resign: boolean): Promise<void> => {
    if (mode === 'logIn') {
      const account = await api.logIn({ name, password }, resign);
      // A code from an earlier session may have been replaced since.
      forgetRecoveryCode();
      accountChanged(account);
      return onLoggedIn();
    }
    const pass = isClosed === false ? undefined : (ownerToken ?? readInvitation(typedInvitation));
    const made = await (mode === 'register' ? api.register({ name, password }, pass) : api.recover({ name, recoveryCode: plainCode(recoveryCode), newPassword: password }, resign));
    holdRecoveryCode(made.account.id, made.recoveryCode);
    accountChanged(made.account);
    onRecoveryCode?.();
  };
  const explain = (error: unknown): string | undefined => {
    if (isRefusal(error, 'notNow')) return void setInGame(true);
    if (mode !== 'register' || !isRefusal(error, 'notFound')) return describeRefusal(error);
    // The site may have closed since this form was opened.
    announceChange();
    return siteText(ownerToken ? 'ownerLinkSpent' : typedInvitation ? 'badInvitation' : 'invitationHint');
  };
  const choices = (['logIn', 'register'] as const).map((value) => ({ value, label: t(value) }));
  return (
    <Card>
      <Segmented<Mode> label={t('way')} hideLabel choices={choices} value={mode === 'recover' ? 'logIn' : mode} onChange={setMode} />
      <AsyncForm key={mode} action={t(`${mode}Action`)} onSubmit={() => enter(false).then(() => undefined, explain)}>
        <p class="muted">{t(`${mode}Help`)}</p>
        {mode === 'register' && isClosed && !ownerToken && (
          <Field label={siteText('invitation')} hint={invitation ? undefined : siteText('invitationHint')} autocomplete="off" value={typedInvitation} onInput={setInvitation} />
        )}
        <Field label={t('name')} hint={mode === 'register' ? t('nameHint') : undefined} autocomplete="username" value={typedName} onInput={setName} />
        {mode === 'recover' && <Field label={t('recoveryCode')} autocomplete="off" value={recoveryCode} onInput={setRecoveryCode} />}
        <Field
          label={t(mode === 'recover' ? 'newPassword' : 'password')}
          hint={mode === 'logIn' ? undefined : t('passwordHint')}
          autocomplete={mode === 'logIn' ? 'current-password' : 'new-password'}
          value={password}
          onInput={setPassword}
        />
      </AsyncForm>
      {mode !== 'register' && (
        <Button kind="quiet" onClick={() => setMode(mode === 'logIn' ? 'recover' : 'logIn')}>
          {t(mode === 'logIn' ? 'forgot' : 'remembered')}
        </Button>
      )}
      {inGame && <InGameDialog help={t('guestInGame')} action={t('resignAndLogIn')} leave={() => enter(true)} onClose={() => setInGame(false)} />}
    </Card>
  );
}
