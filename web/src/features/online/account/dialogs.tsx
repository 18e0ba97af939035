import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Account, Restrictions } from '../../../core/protocol/generated/wire';
import { navigate } from '../../../core/router';
import { Dialog, Segmented, Switch, toast } from '../../../core/ui';
import { limitsText } from '../../../shared/limits/messages';
import { SecretField } from '../../../shared/limits/SecretField';
import { api } from '../api';
import { accountChanged } from '../connection';
import { RequestForm } from '../RequestForm';
import { Field } from './Field';
import { t } from './messages';

export interface AccountDialogProps {
  me: Account;
  onClose: () => void;
}

export function PasswordDialog({ onClose }: AccountDialogProps): VNode {
  const [password, setPassword] = useState('');
  const [newPassword, setNewPassword] = useState('');
  const send = async (): Promise<void> => {
    await api.changePassword({ password, newPassword });
    onClose();
    toast(t('passwordChanged'));
  };
  return (
    <Dialog title={t('changePassword')} onClose={onClose}>
      <RequestForm action={t('save')} send={send}>
        <Field label={t('presentPassword')} autocomplete="current-password" value={password} onInput={setPassword} />
        <Field label={t('newPassword')} hint={t('passwordHint')} autocomplete="new-password" value={newPassword} onInput={setNewPassword} />
      </RequestForm>
    </Dialog>
  );
}

export function DeleteDialog({ me, onClose }: AccountDialogProps): VNode {
  const [password, setPassword] = useState('');
  const registered = me.kind === 'registered';
  const send = async (): Promise<void> => {
    await api.deleteAccount({ password: registered ? password : null });
    accountChanged(undefined);
    navigate('/');
    toast(t('deleted'));
  };
  return (
    <Dialog title={t('deleteAccount')} onClose={onClose}>
      <RequestForm action={t('deleteForGood')} danger send={send}>
        <p>{t('deleteHelp')}</p>
        {registered && <Field label={t('password')} autocomplete="current-password" value={password} onInput={setPassword} />}
      </RequestForm>
    </Dialog>
  );
}

export function ChildDialog({ me, onClose }: AccountDialogProps): VNode {
  const [marked, setMarked] = useState(true);
  const [restrictions, setRestrictions] = useState<Restrictions>(me.child ?? { online: 'private', chat: 'presets' });
  const [parentPin, setParentPin] = useState('');
  const [again, setAgain] = useState('');
  const send = async (): Promise<void> => {
    accountChanged(await api.setChild({ parentPin, restrictions: marked ? restrictions : null }));
    onClose();
  };
  return (
    <Dialog title={t('child')} onClose={onClose}>
      <RequestForm action={t('save')} send={send} problem={!me.child && parentPin !== again ? limitsText('pinsDiffer') : undefined}>
        {me.child ? <Switch label={t('isChild')} checked={marked} onChange={setMarked} /> : <p class="muted">{t('childHelp')}</p>}
        {marked && (
          <>
            <Segmented
              label={limitsText('online')}
              choices={(['on', 'private', 'off'] as const).map((value) => ({ value, label: limitsText(value) }))}
              value={restrictions.online}
              onChange={(online) => setRestrictions({ ...restrictions, online })}
            />
            <Segmented
              label={limitsText('chat')}
              choices={(['presets', 'off'] as const).map((value) => ({ value, label: limitsText(value) }))}
              value={restrictions.chat}
              onChange={(chat) => setRestrictions({ ...restrictions, chat })}
            />
          </>
        )}
        <SecretField label={t('parentPin')} value={parentPin} onInput={setParentPin} />
        {!me.child && <SecretField label={limitsText('repeatPin')} value={again} onInput={setAgain} />}
      </RequestForm>
    </Dialog>
  );
}
