import type { VNode } from 'preact';
import { listOf } from '../../core/i18n';
import { t } from './messages';
import { formatScore } from './score';
import { NameCell, Table } from './Table';
import type { PlayerId, TieBreakFigures, TournamentView } from './view';

/** The tie-breaks that have a column, in the order of use. */
export const tieBreakColumns = ({ tieBreaks }: TournamentView): (keyof TieBreakFigures)[] => tieBreaks.filter((tieBreak) => tieBreak !== 'directEncounter');

/** Put it on paper, such as a `Card`. The row of `me` stands out. */
export function Standings({ view, me }: { view: TournamentView; me?: PlayerId }): VNode {
  const columns = tieBreakColumns(view);
  const order = view.tieBreaks.map((tieBreak) => t(`tieBreak.${tieBreak}`) + (tieBreak === 'directEncounter' ? '' : ` (${t(`short.${tieBreak}`)})`));
  return (
    <>
      <Table label={t('standings')}>
        <thead>
          <tr>
            <th scope="col">{t('place')}</th>
            <th scope="col" class="tournament-name">
              {t('player')}
            </th>
            <th scope="col">{t('points')}</th>
            {columns.map((column) => (
              <th key={column} scope="col">
                <abbr title={t(`tieBreak.${column}`)}>{t(`short.${column}`)}</abbr>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {view.players.map((player) => (
            <tr key={player.id} aria-current={player.id === me || undefined}>
              <td>{player.place}</td>
              <NameCell player={player} />
              <td class="tournament-points">{formatScore(player.points)}</td>
              {columns.map((column) => (
                <td key={column} class="muted">
                  {formatScore(player[column] ?? 0)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
      {order.length > 0 && <p class="tournament-key">{t('tieBreakOrder', { order: listOf(order) })}</p>}
    </>
  );
}
