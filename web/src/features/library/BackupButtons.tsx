import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { downloadFile } from '../../core/platform';
import { href } from '../../core/router';
import { Button, Dialog, FileButton } from '../../core/ui';
import { warnOfStorage } from '../../shared/saved-games/warn';
import { createBackup, restoreBackup, type BackupSection, type RestoreReport } from './backup';
import { t } from './messages';

export interface BackupProps {
  sections: readonly BackupSection[];
}

export function DownloadButton({ sections }: BackupProps): VNode {
  const [busy, setBusy] = useState(false);
  const backUp = (): void => {
    setBusy(true);
    void createBackup(sections)
      .then((file) => downloadFile(`dama-backup-${new Date().toISOString().slice(0, 10)}.jsonl`, file), warnOfStorage)
      .finally(() => setBusy(false));
  };
  return (
    <Button kind="primary" icon="download" disabled={busy} onClick={backUp}>
      {t('download')}
    </Button>
  );
}

function Restored({ report }: { report: RestoreReport }): VNode {
  // Every feature reads its restored settings afresh.
  const restart = (): void => {
    history.replaceState(null, '', href('/games'));
    location.reload();
  };
  return (
    <Dialog title={t('restoreTitle')} onClose={restart} actions={<Button kind="primary" onClick={restart}>{t('done')}</Button>}>
      <p>{t('restored', { games: report.games, results: report.results })}</p>
      {report.damaged > 0 && <p class="error">{t('restoredDamaged', { count: report.damaged })}</p>}
      {report.cutShort && <p class="error">{t('cutShort')}</p>}
    </Dialog>
  );
}

export function RestoreButton({ sections }: BackupProps): VNode {
  const [progress, setProgress] = useState<number | undefined>(undefined);
  const [outcome, setOutcome] = useState<RestoreReport | 'not-a-backup' | 'too-new' | 'storageFailed' | undefined>(undefined);
  const restore = async (file: File): Promise<void> => {
    setOutcome(undefined);
    setProgress(0);
    setOutcome(await restoreBackup(file, sections, setProgress).catch(() => 'storageFailed' as const));
    setProgress(undefined);
  };
  return (
    <>
      <FileButton disabled={progress !== undefined} onFile={(file) => void restore(file)}>
        {t('chooseBackup')}
      </FileButton>
      {progress !== undefined && <progress aria-label={t('restoring')} value={progress} />}
      {typeof outcome === 'string' && (
        <p class="error" role="alert">
          {t(outcome)}
        </p>
      )}
      {typeof outcome === 'object' && <Restored report={outcome} />}
    </>
  );
}
