import type { VNode } from 'preact';
import { useCallback, useMemo } from 'preact/hooks';
import { language } from '../../core/i18n';
import { fileStem } from '../../core/platform/file-name';
import { loadTournaments } from '../../core/tournament';
import { Card, Empty, IconButton, toast, UserText } from '../../core/ui';
import { FileButtons, Format } from '../../shared/share/Format';
import { useFile } from '../../shared/share/use-file';
import { Table } from '../../shared/tournament/Table';
import { t } from './messages';
import { MarkSign } from './parts';
import { PasteForm } from './PasteForm';
import { MARKS } from './result-code';
import { removeRow, resultRows, type ResultRow } from './results';
import { resultsAsCsv, rowName } from './results-csv';
import type { OwnSet } from './sets';
import { countSolved } from './work';
import '../../shared/share/share.css';

function PupilRow({ setId, row }: { setId: string; row: ResultRow }): VNode {
  const name = rowName(row);
  const remove = (): void => toast(t('results.removed', { name }), { action: { label: t('undo'), run: removeRow(setId, row) } });
  return (
    <tr>
      <th scope="row" class="tournament-name">
        <UserText text={rowName(row)} /> {row.isEarlier && <small>{t('results.earlier')}</small>}
      </th>
      <td class="tournament-points">
        {countSolved(row.marks)}
        <small>/{row.marks.length}</small>
      </td>
      {row.marks.map((mark, index) => (
        <td key={index}>
          {mark && <MarkSign mark={mark} />}
          <span class="visually-hidden">{t(`mark.${mark ?? 'notSet'}`)}</span>
        </td>
      ))}
      <td>
        <IconButton icon="trash" label={t('results.remove', { name })} onClick={remove} />
      </td>
    </tr>
  );
}

function Results({ set, rows }: { set: OwnSet; rows: ResultRow[] }): VNode {
  const makeCsv = async (): Promise<File> => {
    await loadTournaments();
    return new File([resultsAsCsv(rows, set.tasks.length, navigator.language)], `${fileStem(set.title) || 'dama'}.csv`, { type: 'text/csv' });
  };
  const csv = useFile(useCallback(makeCsv, [rows]));
  return (
    <Card class="homework-results">
      <Table label={t('tab.results')}>
        <thead>
          <tr>
            <th scope="col" class="tournament-name">
              {t('results.pupil')}
            </th>
            <th scope="col">{t('results.solved')}</th>
            {set.tasks.map((_, index) => (
              <th key={index} scope="col">
                {index + 1}
              </th>
            ))}
            <td />
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <PupilRow key={row.key} setId={set.id} row={row} />
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row" class="tournament-name">
              {t('results.solvedBy')}
            </th>
            <td />
            {set.tasks.map((_, index) => (
              <td key={index}>{countSolved(rows.map(({ marks }) => marks[index]))}</td>
            ))}
            <td />
          </tr>
        </tfoot>
      </Table>
      <ul class="homework-key">
        {[...MARKS].reverse().map((mark) => (
          <li key={mark}>
            <MarkSign mark={mark} /> {t(`mark.${mark}`)}
          </li>
        ))}
      </ul>
      {rows.some(({ namesake }) => namesake) && <p class="muted">{t('results.namesakes')}</p>}
      {rows.some(({ marks }) => marks.includes(undefined)) && <p class="muted">{t('results.gaps')}</p>}
      <ul class="share-formats">
        <Format name="CSV" detail={t(csv?.state === 'failed' ? 'results.noCsv' : 'results.csv')}>
          <FileButtons labels={{ download: t('results.download'), share: t('results.share') }} file={csv?.state === 'ready' ? async () => csv.file : undefined} onDone={() => undefined} />
        </Format>
      </ul>
    </Card>
  );
}

export function ResultsTab({ set }: { set: OwnSet }): VNode {
  const rows = useMemo(() => resultRows(set, language.value), [set, language.value]);
  return (
    <>
      {rows.length > 0 ? <Results set={set} rows={rows} /> : <Empty icon="people" text={t('results.none')} />}
      <Card>
        <PasteForm label={t('paste.codes')} action={t('paste.collect')} setId={set.id} />
      </Card>
    </>
  );
}
