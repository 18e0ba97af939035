import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isRefusal } from '../../../core/protocol/refusal';
import { Button, Card, Segmented } from '../../../core/ui';
import { api } from '../api';
import { accountChanged } from '../connection';
import { RequestForm } from '../RequestForm';
import { Field } from './Field';
import { InGameDialog } from './leaving';
import { t } from './messages';
import { forgetRecoveryCode, holdRecoveryCode } from './recovery-code';

type Mode = 'logIn' | 'register' | 'recover';

/** `onLoggedIn` is not called when there is a new recovery code to show first. */
export function LoginForm({ onLoggedIn }: { onLoggedIn: () => void }): VNode {
  const [mode, setMode] = useState<Mode>('logIn');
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
    const made = await (mode === 'register' ? api.register({ name, password }) : api.recover({ name, recoveryCode, newPassword: password }, resign));
    holdRecoveryCode(made.account.id, made.recoveryCode);
    accountChanged(made.account);
  };
  const send = (): Promise<void> => enter(false).catch((error: unknown) => (isRefusal(error, 'notNow') ? setInGame(true) : Promise.reject(error)));
  const choices = (['logIn', 'register'] as const).map((value) => ({ value, label: t(value) }));
  return (
    <Card>
      <Segmented<Mode> label={t('way')} hideLabel choices={choices} value={mode === 'recover' ? 'logIn' : mode} onChange={setMode} />
      <RequestForm key={mode} action={t(`${mode}Action`)} send={send}>
        <p class="muted">{t(`${mode}Help`)}</p>
        <Field label={t('name')} hint={mode === 'register' ? t('nameHint') : undefined} autocomplete="username" value={typedName} onInput={setName} />
        {mode === 'recover' && <Field label={t('recoveryCode')} autocomplete="off" value={recoveryCode} onInput={setRecoveryCode} />}
        <Field
          label={t(mode === 'recover' ? 'newPassword' : 'password')}
          hint={mode === 'logIn' ? undefined : t('passwordHint')}
          autocomplete={mode === 'logIn' ? 'current-password' : 'new-password'}
          value={password}
          onInput={setPassword}
        />
      </RequestForm>
      {mode !== 'register' && (
        <Button kind="quiet" onClick={() => setMode(mode === 'logIn' ? 'recover' : 'logIn')}>
          {t(mode === 'logIn' ? 'forgot' : 'remembered')}
        </Button>
      )}
      {inGame && <InGameDialog help={t('guestInGame')} action={t('resignAndLogIn')} leave={() => enter(true)} onClose={() => setInGame(false)} />}
    </Card>
  );
}
