import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { plainCode } from '../../core/i18n';
import { AsyncForm } from '../../core/ui/AsyncForm';
import { limitsText } from '../../shared/limits/messages';
import { SecretField } from '../../shared/limits/SecretField';
import { t } from './messages';

/** `save` resolves to whether the PIN was stored. */
export function NewPinForm({ save }: { save: (pin: string) => Promise<boolean> }): VNode {
  const [pin, setPin] = useState('');
  const [again, setAgain] = useState('');
  const submit = async (): Promise<string | undefined> => {
    if (!/^\d{4,8}$/.test(plainCode(pin))) return t('pinForm');
    if (plainCode(pin) !== plainCode(again)) return limitsText('pinsDiffer');
    return (await save(plainCode(pin))) ? undefined : t('notStored');
  };
  return (
    <AsyncForm action={t('savePin')} onSubmit={submit}>
      <SecretField label={t('newPin')} value={pin} onInput={setPin} />
      <SecretField label={limitsText('repeatPin')} value={again} onInput={setAgain} />
    </AsyncForm>
  );
}
