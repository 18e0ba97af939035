import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button, Card, ConfirmDialog, copyText, Dialog, IconButton, Screen, toast } from '../../core/ui';
import { useAutoLock } from '../../shared/limits/auto-lock';
import { changeLock, lock, NO_RULES, storeLock, type Lock } from '../../shared/limits/lock';
import { makeSecret, newRecoveryCode } from '../../shared/limits/secrets';
import { deviceTime } from '../../shared/limits/trusted-time';
import { UnlockForm } from '../../shared/limits/UnlockForm';
import { t } from './messages';
import { NewPinForm } from './NewPinForm';
import { Panel } from './Panel';
import { MoreTimeCard, PeopleCard, TimeCard } from './RuleCards';
import '../../shared/limits/secrets.css';

/** The step is kept in the screen alone, so leaving it or reloading locks again. */
type Step = 'pin' | 'recovery' | 'recovered' | 'open';

function LockCard({ onNewCode }: { onNewCode: (code: string) => void }): VNode {
  const [dialog, setDialog] = useState<'change' | 'code' | 'remove' | undefined>(undefined);
  const close = (): void => setDialog(undefined);
  const changePin = async (pin: string): Promise<boolean> => {
    if (!changeLock({ pin: await makeSecret(pin) })) return false;
    close();
    toast(t('pinChanged'));
    return true;
  };
  const replaceCode = async (): Promise<void> => {
    const code = newRecoveryCode();
    if (changeLock({ recovery: await makeSecret(code) })) onNewCode(code);
    else toast(t('notStored'), { kind: 'warning' });
  };
  return (
    <Card title={t('theLock')}>
      <p class="muted parental-small">{t('honesty')}</p>
      <div class="dialog-actions">
        <Button onClick={() => setDialog('change')}>{t('changePin')}</Button>
        <Button onClick={() => setDialog('code')}>{t('newCode')}</Button>
        <Button onClick={() => setDialog('remove')}>{t('remove')}</Button>
      </div>
      {dialog === 'change' && (
        <Dialog title={t('changePin')} onClose={close}>
          <NewPinForm save={changePin} />
        </Dialog>
      )}
      {dialog === 'code' && (
        <ConfirmDialog title={t('newCode')} confirmLabel={t('makeCode')} onConfirm={() => void replaceCode()} onClose={close}>
          <p>{t('newCodeHelp')}</p>
        </ConfirmDialog>
      )}
      {dialog === 'remove' && (
        <ConfirmDialog title={t('removeQuestion')} confirmLabel={t('remove')} danger onConfirm={() => storeLock(undefined)} onClose={close}>
          <p>{t('removeHelp')}</p>
        </ConfirmDialog>
      )}
    </Card>
  );
}

function RecoveryCode({ code, onKept }: { code: string; onKept: () => void }): VNode {
  return (
    <Panel icon="edit" title={t('codeTitle')}>
      <p>{t('codeHelp')}</p>
      <code class="recovery-code" dir="ltr">{code}</code>
      <div class="dialog-actions">
        <Button icon="copy" onClick={() => void copyText(code)}>
          {t('copy')}
        </Button>
        <Button kind="primary" onClick={onKept}>
          {t('codeKept')}
        </Button>
      </div>
    </Panel>
  );
}

export default function ParentalScreen(): VNode {
  const [step, setStep] = useState<Step>('pin');
  const [code, setCode] = useState<string | undefined>(undefined);
  const current = lock.value;
  const lockScreen = (): void => {
    setStep('pin');
    setCode(undefined);
  };
  useAutoLock(step === 'open' || step === 'recovered', lockScreen, [step, current, code]);
  // Ask for the PIN again once the lock is removed, or a lock that another tab puts on later would be open here.
  useEffect(() => lock.subscribe((value) => value ?? lockScreen()), []);

  /** A recovery code works once, so a new one comes with the new PIN. */
  const savePinAndCode = async (pin: string): Promise<boolean> => {
    const fresh = newRecoveryCode();
    const secrets = { pin: await makeSecret(pin), recovery: await makeSecret(fresh) };
    const first: Lock = { format: 1, rules: NO_RULES, ...deviceTime(), ...secrets };
    if (!(current ? changeLock(secrets) : storeLock(first))) return false;
    setCode(fresh);
    setStep('open');
    return true;
  };

  function content(): ComponentChildren {
    if (code) return <RecoveryCode code={code} onKept={() => setCode(undefined)} />;
    if (!current) {
      return (
        <Panel icon="lock" title={t('introTitle')}>
          <p>{t('intro')}</p>
          <NewPinForm save={savePinAndCode} />
          <p class="muted parental-small">{t('honesty')}</p>
        </Panel>
      );
    }
    if (step === 'open') return [<TimeCard key="time" lock={current} />, <MoreTimeCard key="more" />, <PeopleCard key="people" rules={current.rules} />, <LockCard key="lock" onNewCode={setCode} />];
    if (step === 'recovered') {
      return (
        <Panel icon="lock" title={t('chooseNewPin')}>
          <NewPinForm save={savePinAndCode} />
        </Panel>
      );
    }
    return (
      <Panel icon="lock" title={t('lockedTitle')}>
        <UnlockForm key={step} by={step} onUnlock={() => setStep(step === 'pin' ? 'open' : 'recovered')} />
        <Button kind="quiet" onClick={() => setStep(step === 'pin' ? 'recovery' : 'pin')}>
          {t(step === 'pin' ? 'forgot' : 'usePin')}
        </Button>
      </Panel>
    );
  }

  const lockButton = step === 'open' && !code && <IconButton icon="lock" label={t('lockNow')} onClick={lockScreen} />;
  return (
    <Screen title={t('title')} back="#/me" actions={lockButton}>
      {content()}
    </Screen>
  );
}
