import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { href, returnTo, useKept, type ScreenProps } from '../../core/router';
import { loadTournaments, type Tournament } from '../../core/tournament';
import { Button, ConfirmDialog, Empty, IconButton, LinkButton, Screen } from '../../core/ui';
import type { TournamentView } from '../../shared/tournament';
import { keepDraft } from './draft';
import { edit } from './edit';
import { t } from './messages';
import { SettingsSheet, type Settings } from './SettingsSheet';
import { ShareSheet } from './ShareSheet';
import { changeCount, deleteTournament, readTournament, tournamentIds } from './store';
import { summary } from './summary';
import { crosstable, pairingsTable, standingsTable, type Table } from './tables';
import { shownRound, TournamentBody, type Place } from './TournamentBody';
import { titleOf, viewOf } from './view';
import '../../shared/share/print.css';
import './tournaments.css';

export const prepare = loadTournaments;

const LIST = href('/tournaments');

function open(id: string): { tournament: Tournament; view: TournamentView } | undefined {
  const tournament = readTournament(id)?.tournament;
  try {
    return tournament && { tournament, view: viewOf(tournament) };
  } catch {
    return undefined;
  }
}

function shownTable(view: TournamentView, place: Place): Table | undefined {
  if (view.rounds.length === 0 || place.tab === 'players') return undefined;
  if (place.tab === 'pairings') return pairingsTable(view, shownRound(place, view));
  return place.tab === 'standings' ? standingsTable(view) : crosstable(view);
}

function withSettings(tournament: Tournament, settings: Settings): Tournament | undefined {
  const paired = tournament.rounds.length;
  const fits = paired === 0 || (settings.system === tournament.system && (settings.plannedRounds ?? paired) >= paired);
  return fits ? { ...tournament, ...settings } : undefined;
}

export default function TournamentScreen({ params }: ScreenProps): VNode {
  const id = params.id!;
  const opened = useMemo(() => open(id), [id, changeCount.value]);
  const [place, setPlace] = useKept<Place>('place', { tab: 'pairings' });
  const [sheet, setSheet] = useState<'share' | 'settings' | 'delete' | undefined>(undefined);
  const close = (): void => setSheet(undefined);
  const remove = (): void => {
    deleteTournament(id);
    keepDraft(id, '');
    returnTo(LIST);
  };
  const deleteButton = (
    <Button kind="quiet" icon="trash" onClick={() => setSheet('delete')}>
      {t('delete.action')}
    </Button>
  );
  const confirmation = sheet === 'delete' && (
    <ConfirmDialog title={t('delete.title')} confirmLabel={t('delete.action')} danger onConfirm={remove} onClose={close}>
      <p>{t('delete.help')}</p>
    </ConfirmDialog>
  );

  if (!opened) {
    const isDamaged = tournamentIds().includes(id);
    return (
      <Screen title={t('title')} back={LIST}>
        <Empty icon="warning" text={t(isDamaged ? 'damaged' : 'missing')}>
          <LinkButton kind="primary" href={LIST}>
            {t('toList')}
          </LinkButton>
          {isDamaged && deleteButton}
        </Empty>
        {confirmation}
      </Screen>
    );
  }
  const { tournament, view } = opened;
  const actions = (
    <>
      {tournament.players.length > 0 && <IconButton icon="share" label={t('share.title')} onClick={() => setSheet('share')} />}
      <IconButton icon="settings" label={t('settings.title')} onClick={() => setSheet('settings')} />
    </>
  );
  return (
    <Screen title={titleOf(tournament)} back={LIST} class="otb printable" actions={actions}>
      <p class="otb-note otb-centred">{summary(tournament)}</p>
      <TournamentBody id={id} tournament={tournament} view={view} place={place} onMove={setPlace} />
      {sheet === 'share' && <ShareSheet tournament={tournament} view={view} table={shownTable(view, place)} onClose={close} />}
      {sheet === 'settings' && (
        <SettingsSheet title={t('settings.title')} action={t('save')} tournament={tournament} onSave={(settings) => edit(id, (stored) => withSettings(stored, settings)) && close()} onClose={close}>
          {deleteButton}
        </SettingsSheet>
      )}
      {confirmation}
    </Screen>
  );
}
