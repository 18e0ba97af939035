import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { defineMessages } from '../../core/i18n';
import { minutesAndSeconds } from '../../core/time';
import { AsyncForm } from '../../core/ui/AsyncForm';
import english from '../../locales/en/unlock.json';
import { attempt, waitMs } from './attempts';
import { SecretField } from './SecretField';

const t = defineMessages('unlock', english);

function useWaitSeconds(): number {
  const read = (): number => Math.ceil(waitMs() / 1000);
  const [, setSeconds] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setSeconds(read()), 250);
    return () => clearInterval(timer);
  }, []);
  return read();
}

/** Asks for the PIN of the device's parental controls, or for its recovery code. */
export function UnlockForm({ by, action = t('unlock'), onUnlock }: { by: 'pin' | 'recovery'; action?: string; onUnlock: () => void }): VNode {
  const [text, setText] = useState('');
  const seconds = useWaitSeconds();
  const submit = async (): Promise<string | undefined> => {
    if (text.trim() && (await attempt(by, text))) return void onUnlock();
    if (by === 'recovery') return t('wrongCode');
    setText('');
    return t('wrongPin');
  };
  const time = minutesAndSeconds(seconds);
  return (
    <AsyncForm action={action} onSubmit={submit} disabledReason={seconds > 0 ? t('wait', { time }) : undefined}>
      <SecretField label={t(by === 'pin' ? 'pin' : 'recoveryCode')} code={by === 'recovery'} value={text} onInput={setText} />
    </AsyncForm>
  );
}
