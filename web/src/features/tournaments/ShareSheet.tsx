import type { VNode } from 'preact';
import { useCallback } from 'preact/hooks';
import { app } from '../../core/platform';
import { fileStem } from '../../core/platform/file-name';
import { writeTrf, type Tournament } from '../../core/tournament';
import { Dialog, IconButton } from '../../core/ui';
import { copy } from '../../shared/share/deliver';
import { FileButtons, Format } from '../../shared/share/Format';
import { useFile } from '../../shared/share/use-file';
import type { TournamentView } from '../../shared/tournament';
import { t } from './messages';
import { drawTable } from './picture';
import { tableAsText, tournamentAsCsv, type Table } from './tables';
import { titleOf } from './view';
import '../../shared/share/share.css';

interface ShareProps {
  tournament: Tournament;
  view: TournamentView;
  /** The one on screen. */
  table: Table | undefined;
  onClose: () => void;
}

const fileName = (title: string, extension: string): string => `${fileStem(title) || 'dama'}.${extension}`;

const labels = (format: string): { download: string; share: string } => ({ download: t('share.download', { format }), share: t('share.send', { format }) });

function TableFormats({ title, table, onDone }: { title: string; table: Table; onDone: () => void }): VNode {
  const text = tableAsText(title, table);
  const picture = useFile(useCallback(async () => new File([await drawTable(title, table)], fileName(`${title} ${table.heading}`, 'png'), { type: 'image/png' }), [text]));
  return (
    <>
      <h3>{table.heading}</h3>
      <ul class="share-formats">
        {/* The phone app's web view cannot print. */}
        {!app && (
          <Format name={t('share.paper')} detail={t('share.paperDetail')}>
            <IconButton class="button-secondary" icon="print" label={t('share.print')} onClick={() => print()} />
          </Format>
        )}
        <Format name={t('share.picture')} detail={picture?.state === 'failed' && t('share.noPicture')}>
          <FileButtons labels={labels('PNG')} file={picture?.state === 'ready' ? async () => picture.file : undefined} onDone={onDone} />
        </Format>
        <Format name={t('share.text')}>
          <IconButton class="button-secondary" icon="copy" label={t('share.copy')} onClick={() => void copy(text, t('share.copied')).then((copied) => copied && onDone())} />
        </Format>
      </ul>
    </>
  );
}

export function ShareSheet({ tournament, view, table, onClose }: ShareProps): VNode {
  const title = titleOf(tournament);
  const csv = async (): Promise<File> => new File([tournamentAsCsv(view, t('role.rating'), navigator.language)], fileName(title, 'csv'), { type: 'text/csv' });
  // A browser shares only files whose ending it knows.
  const trf = async (use: 'download' | 'share'): Promise<File> =>
    use === 'share' && !app ? new File([writeTrf(tournament)], fileName(title, 'trf.txt'), { type: 'text/plain' }) : new File([writeTrf(tournament)], fileName(title, 'trf'), { type: 'application/octet-stream' });
  return (
    <Dialog title={t('share.title')} onClose={onClose}>
      {table && <TableFormats title={title} table={table} onDone={onClose} />}
      <h3>{t('share.whole')}</h3>
      <ul class="share-formats">
        <Format name="CSV" detail={t('share.csvDetail')}>
          <FileButtons labels={labels('CSV')} file={csv} onDone={onClose} />
        </Format>
        <Format name="TRF" detail={t('share.trfDetail')}>
          <FileButtons labels={labels('TRF')} file={trf} onDone={onClose} />
        </Format>
      </ul>
    </Dialog>
  );
}
