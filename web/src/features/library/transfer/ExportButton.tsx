import type { VNode } from 'preact';
import { catalogue } from '../../../core/i18n';
import { downloadFile } from '../../../core/platform';
import { Button, Dialog, toast } from '../../../core/ui';
import { t } from './messages';
import type { ExportJob } from './protocol';
import { useTransfer } from './use-transfer';

/** Downloads the games as one PDN file. */
export function ExportButton({ games }: { games: readonly { id: string }[] }): VNode {
  const { start, cancel, progress, error } = useTransfer<ExportJob>(({ file, damaged }) => {
    downloadFile('dama-games.pdn', file);
    if (damaged > 0) toast(t('leftOut', { count: damaged }), { kind: 'warning' });
  });
  return (
    <>
      <Button kind="quiet" icon="download" onClick={() => start({ kind: 'export', ids: games.map(({ id }) => id), messages: catalogue.value })}>
        {t('export')}
      </Button>
      {(error || progress !== undefined) && (
        <Dialog title={t('exporting')} onClose={cancel}>
          {error ? <p class="error">{error}</p> : <progress aria-label={t('exporting')} value={progress} />}
        </Dialog>
      )}
    </>
  );
}
