import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { AsyncForm } from '../../core/ui/AsyncForm';
import { limitsText } from '../../shared/limits/messages';
import { SecretField } from '../../shared/limits/SecretField';
import { attempt, waitMs } from './attempts';
import { t } from './messages';

/** `save` resolves to whether the PIN was stored. */
export function NewPinForm({ save }: { save: (pin: string) => Promise<boolean> }): VNode {
  const [pin, setPin] = useState('');
  const [again, setAgain] = useState('');
  const submit = async (): Promise<string | undefined> => {
    if (!/^\d{4,8}$/.test(pin)) return t('pinForm');
    if (pin !== again) return limitsText('pinsDiffer');
    return (await save(pin)) ? undefined : t('notStored');
  };
  return (
    <AsyncForm action={t('savePin')} onSubmit={submit}>
      <SecretField label={t('newPin')} value={pin} onInput={setPin} />
      <SecretField label={limitsText('repeatPin')} value={again} onInput={setAgain} />
    </AsyncForm>
  );
}

function useWaitSeconds(): number {
  const read = (): number => Math.ceil(waitMs() / 1000);
  const [, setSeconds] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setSeconds(read()), 250);
    return () => clearInterval(timer);
  }, []);
  return read();
}

export function UnlockForm({ by, onUnlock }: { by: 'pin' | 'recovery'; onUnlock: () => void }): VNode {
  const [text, setText] = useState('');
  const seconds = useWaitSeconds();
  const submit = async (): Promise<string | undefined> => {
    if (text.trim() && (await attempt(by, text))) return void onUnlock();
    if (by === 'recovery') return t('wrongCode');
    setText('');
    return t('wrongPin');
  };
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  return (
    <AsyncForm action={t('unlock')} onSubmit={submit} disabledReason={seconds > 0 ? t('wait', { time }) : undefined}>
      <SecretField label={t(by === 'pin' ? 'pin' : 'recoveryCode')} code={by === 'recovery'} value={text} onInput={setText} />
    </AsyncForm>
  );
}
