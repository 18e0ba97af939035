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

type Way = 'logIn' | 'register' | 'recover';

/** `onEntered` is given the recovery code, if there is a new one. */
export function Entrance({ onEntered }: { onEntered: (registration?: Registration) => void }): VNode {
  const [way, setWay] = useState<Way>('logIn');
  const [typedName, setName] = useState('');
  const [password, setPassword] = useState('');
  const [recoveryCode, setRecoveryCode] = useState('');
  const name = typedName.trim();
  const send = async (): Promise<void> => {
    if (way === 'logIn') {
      accountChanged(await api.logIn({ name, password }));
      return onEntered();
    }
    const registration = await (way === 'register' ? api.register({ name, password }) : api.recover({ name, recoveryCode, newPassword: password }));
    onEntered(registration);
    accountChanged(registration.account);
  };
  const choices = (['logIn', 'register'] as const).map((value) => ({ value, label: t(value) }));
  return (
    <Card>
      <Segmented<Way> label={t('way')} hideLabel choices={choices} value={way === 'recover' ? 'logIn' : way} onChange={setWay} />
      <RequestForm key={way} action={t(`${way}Action`)} send={send}>
        <p class="muted">{t(`${way}Help`)}</p>
        <Field label={t('name')} hint={way === 'register' ? t('nameHint') : undefined} autocomplete="username" value={typedName} onInput={setName} />
        {way === 'recover' && <Field label={t('recoveryCode')} autocomplete="off" value={recoveryCode} onInput={setRecoveryCode} />}
        <Field
          label={t(way === 'recover' ? 'newPassword' : 'password')}
          hint={way === 'logIn' ? undefined : t('passwordHint')}
          autocomplete={way === 'logIn' ? 'current-password' : 'new-password'}
          value={password}
          onInput={setPassword}
        />
      </RequestForm>
      {way !== 'register' && (
        <Button kind="quiet" onClick={() => setWay(way === 'logIn' ? 'recover' : 'logIn')}>
          {t(way === 'logIn' ? 'forgot' : 'remembered')}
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
