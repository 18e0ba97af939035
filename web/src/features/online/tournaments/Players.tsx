// The lists of a tournament's players.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { foldForSearch } from '../../../core/i18n';
import type { Player, TournamentRow, TournamentSheet } from '../../../core/protocol/generated/wire';
import { ConfirmDialog, Dialog, Row, Rows } from '../../../core/ui';
import { SearchField } from '../../../core/ui/SearchField';
import { nameOf } from '../../../shared/remote-game/record';
import { formatScore } from '../../../shared/tournament';
import { Avatar } from '../Avatar';
import { playerText } from '../parts';
import { playerHref } from '../paths';
import { tournamentApi } from './api';
import { t } from './messages';
import { perform } from './refusals';
import { boardHref, openBoardOf, type Tournament } from './sheet';

/** A longer list has a search field. */
export const SHORT_LIST = 20;

const matching = (rows: TournamentRow[], typed: string): TournamentRow[] => rows.filter(({ player }) => foldForSearch(nameOf(player)).includes(foldForSearch(typed.trim())));
const profileHref = ({ name }: Player): string | undefined => (name ? playerHref(name) : undefined);

interface ListProps {
  title?: string;
  rows: TournamentRow[];
  /** What a player's row says and does. */
  look: (row: TournamentRow) => { detail?: string; href?: string; onClick?: () => void };
}

function PlayerList({ title, rows, look }: ListProps): VNode {
  if (rows.length === 0) return <p class="muted">{t('nobodyFound')}</p>;
  return (
    <Rows title={title}>
      {rows.map((row) => (
        <Row key={row.player.id} picture={<Avatar player={row.player} />} title={playerText(row.player)} {...look(row)} />
      ))}
    </Rows>
  );
}

function SearchableList({ rows, ...list }: ListProps): VNode {
  const [typed, setTyped] = useState('');
  return (
    <>
      {(rows.length > SHORT_LIST || typed) && <SearchField label={t('find')} value={typed} onInput={setTyped} />}
      <PlayerList {...list} rows={matching(rows, typed)} />
    </>
  );
}

/** Before the first round. */
export function Entrants({ sheet: { standings } }: { sheet: TournamentSheet }): VNode | null {
  if (standings.length === 0) return null;
  return <SearchableList title={t('playerCount', { count: standings.length })} rows={standings} look={({ player }) => ({ href: profileHref(player) })} />;
}

/** Each leads to the game that they are playing, or else to their profile. */
export function FoundPlayers({ tournament, typed }: { tournament: Tournament; typed: string }): VNode {
  const look: ListProps['look'] = ({ player, place, points }) => {
    const game = boardHref(tournament, openBoardOf(tournament.sheet, player.id));
    return { detail: [t('placeAndPoints', { place, points: formatScore(points) }), game && t('playsNow')].filter(Boolean).join(' · '), href: game ?? profileHref(player) };
  };
  return <PlayerList rows={matching(tournament.sheet.standings, typed)} look={look} />;
}

/** The host leaves as any player does. */
export const removable = ({ summary, sheet }: Tournament): TournamentRow[] => sheet.standings.filter(({ player, status }) => status === 'playing' && player.id !== summary.host.id);

export function RemoveDialog({ tournament, onClose }: { tournament: Tournament; onClose: () => void }): VNode {
  const [chosen, setChosen] = useState<Player | undefined>(undefined);
  const { id, round } = tournament.summary;
  if (chosen) {
    return (
      <ConfirmDialog title={t('remove.title', { name: nameOf(chosen) })} confirmLabel={t('remove.confirm')} danger onConfirm={() => void perform(tournamentApi.remove(id, chosen.id))} onClose={onClose}>
        <p>{t(round === 0 ? 'remove.before' : 'remove.after')}</p>
      </ConfirmDialog>
    );
  }
  return (
    <Dialog title={t('remove.action')} onClose={onClose}>
      <SearchableList rows={removable(tournament)} look={({ player }) => ({ onClick: () => setChosen(player) })} />
    </Dialog>
  );
}
