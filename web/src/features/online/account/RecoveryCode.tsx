import type { VNode } from 'preact';
import { downloadFile, serverUrl } from '../../../core/platform';
import type { Account } from '../../../core/protocol/generated/wire';
import { Button, copyText, Tray } from '../../../core/ui';
import { t } from './messages';
import '../../../shared/limits/secrets.css';

export function Code({ code }: { code: string }): VNode {
  return (
    <p class="recovery-code" translate={false} dir="ltr">
      {code}
    </p>
  );
}

export function RecoveryCode({ me, code, onKept }: { me: Account; code: string; onKept: () => void }): VNode {
  // A line each, since an Arabic label would reorder the groups of a code that starts with digits.
  const note = `Dama, ${serverUrl().host}\n\n${t('name')}:\n${me.name}\n\n${t('recoveryCode')}:\n${code}\n`;
  return (
    <Tray title={t('recoveryCode')}>
      <p role="status">{t('recoveryHelp')}</p>
      <Code code={code} />
      <div class="dialog-actions">
        <Button icon="copy" onClick={() => void copyText(code)}>
          {t('copy')}
        </Button>
        <Button icon="download" onClick={() => downloadFile('dama-recovery-code.txt', new Blob([note], { type: 'text/plain' }))}>
          {t('download')}
        </Button>
      </div>
      <Button kind="primary" onClick={onKept}>
        {t('kept')}
      </Button>
    </Tray>
  );
}
