import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { downloadFile, serverUrl } from '../../../core/platform';
import type { Registration } from '../../../core/protocol/generated/wire';
import { Button, Card, copyText, Segmented } from '../../../core/ui';
import { api } from '../api';
import { accountChanged } from '../connection';
import { RequestForm } from '../RequestForm';
import { Field } from './Field';
import { t } from './messages';
import '../../../shared/limits/secrets.css';

type Mode = 'logIn' | 'register' | 'recover';

/** `onLoggedIn` is given the recovery code, if there is a new one. */
export function LoginForm({ onLoggedIn }: { onLoggedIn: (registration?: Registration) => void }): VNode {
  const [mode, setMode] = useState<Mode>('logIn');
  const [typedName, setName] = useState('');
  const [password, setPassword] = useState('');
  const [recoveryCode, setRecoveryCode] = useState('');
  const name = typedName.trim();
  const send = async (): Promise<void> => {
    if (mode === 'logIn') {
      accountChanged(await api.logIn({ name, password }));
      return onLoggedIn();
    }
    const registration = await (mode === 'register' ? api.register({ name, password }) : api.recover({ name, recoveryCode, newPassword: password }));
    onLoggedIn(registration);
    accountChanged(registration.account);
  };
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
    </Card>
  );
}

export function RecoveryCode({ registration: { account, recoveryCode }, onKept }: { registration: Registration; onKept: () => void }): VNode {
  const note = `Dama, ${serverUrl().host}\n${t('name')}: ${account.name}\n${t('recoveryCode')}: ${recoveryCode}\n`;
  return (
    <Card title={t('recoveryCode')}>
      <p role="status">{t('recoveryHelp')}</p>
      <p class="recovery-code" translate={false}>
        {recoveryCode}
      </p>
      <div class="dialog-actions">
        <Button icon="copy" onClick={() => void copyText(recoveryCode)}>
          {t('copy')}
        </Button>
        <Button icon="download" onClick={() => downloadFile('dama-recovery-code.txt', new Blob([note], { type: 'text/plain' }))}>
          {t('download')}
        </Button>
      </div>
      <Button kind="primary" onClick={onKept}>
        {t('kept')}
      </Button>
    </Card>
  );
}
