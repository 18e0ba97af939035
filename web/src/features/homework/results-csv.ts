import { asText, csvOf } from '../../shared/share/csv';
import { t } from './messages';
import type { Mark } from './result-code';
import type { ResultRow } from './results';
import { countSolved } from './work';

export const rowName = ({ name, namesake }: ResultRow): string => (namesake ? `${name} (${namesake})` : name);

/** Numbers, so that a spreadsheet can add them. */
const POINTS: Record<Mark, string> = { first: '2', late: '1', unsolved: '0', untried: '' };

/** `loadTournaments` must have finished. */
export function resultsAsCsv(rows: readonly ResultRow[], taskCount: number, locale: string): string {
  const header = [t('results.pupil'), t('results.solved'), t('mark.first'), ...Array.from({ length: taskCount }, (_, index) => t('taskNumber', { number: index + 1 })), t('results.edition')];
  const cells = (row: ResultRow): string[] => [
    asText(rowName(row)),
    String(countSolved(row.marks)),
    String(row.marks.filter((mark) => mark === 'first').length),
    ...row.marks.map((mark) => POINTS[mark ?? 'untried']),
    row.isEarlier ? t('results.earlier') : '',
  ];
  return csvOf([header, ...rows.map(cells)], locale);
}
