import type { VNode } from 'preact';
import { entriesOf, formatMeeting, type Entry } from './entries';
import { t } from './messages';
import { formatScore } from './score';
import { NameCell, Table } from './Table';
import type { PlayerId, TournamentView } from './view';

function roundCells(entries: (Entry | undefined)[]): VNode[] {
  return entries.map((entry, round) => (
    <td key={round}>
      {entry && <small dir="auto">{formatMeeting(entry)}</small>} {entry?.mark}
    </td>
  ));
}

function opponentCells(entries: (Entry | undefined)[], ownRow: number, rows: number[]): VNode[] {
  return rows.map((row) => (
    <td key={row} class={row === ownRow ? 'tournament-self' : undefined}>
      {entries.flatMap((entry) => (entry?.opponent === row ? entry.mark : [])).join(' ')}
    </td>
  ));
}

/** Every result: a column for each round of a Swiss, or for each opponent in a round robin. Put it on paper. */
export function Crosstable({ view, me }: { view: TournamentView; me?: PlayerId }): VNode {
  const isSwiss = view.system === 'swiss';
  const entries = entriesOf(view);
  const columns = Array.from({ length: isSwiss ? view.rounds.length : view.players.length }, (_, index) => index + 1);
  return (
    <>
      <Table label={t('crosstable')}>
        <thead>
          <tr>
            <th scope="col">{t('row')}</th>
            <th scope="col" class="tournament-name">
              {t('player')}
            </th>
            <th scope="col">{t('points')}</th>
            {columns.map((number) => (
              <th key={number} scope="col">
                {isSwiss ? t('roundShort', { number }) : number}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {view.players.map((player, index) => (
            <tr key={player.id} aria-current={player.id === me || undefined}>
              <td>{index + 1}</td>
              <NameCell player={player} />
              <td class="tournament-points">{formatScore(player.points)}</td>
              {isSwiss ? roundCells(entries[index]!) : opponentCells(entries[index]!, index + 1, columns)}
            </tr>
          ))}
        </tbody>
      </Table>
      <p class="tournament-key">{t(isSwiss ? 'key.swiss' : 'key.roundRobin')}</p>
    </>
  );
}
