import type { VNode } from 'preact';
import { listOf } from '../../core/i18n';
import { Card, Icon, Segmented, Tray } from '../../core/ui';
import { Crosstable, formatScore, Standings, tableText, type TournamentView } from '../../shared/tournament';
import { AddPlayers } from './AddPlayers';
import type { Editing } from './edit';
import { t } from './messages';
import { PairButton } from './PairButton';
import { PlayersTab } from './PlayersTab';
import { isOver, roundCount } from './progress';
import { RoundTab } from './RoundTab';

const TABS = ['pairings', 'standings', 'crosstable', 'players'] as const;

/** What the screen shows. Without a `round`, that is the last. */
export interface Place {
  tab: (typeof TABS)[number];
  round?: number;
}

export const shownRound = ({ round = Infinity }: Place, { rounds }: TournamentView): number => Math.min(round, rounds.length - 1);

function Winners({ view }: { view: TournamentView }): VNode {
  const winners = view.players.filter(({ place }) => place === 1);
  return (
    <Tray class="otb-winners otb-controls">
      <Icon name="trophy" />
      <h2>{listOf(winners.map(({ name }) => name))}</h2>
      <p>{t('won', { count: winners.length, points: formatScore(winners[0]?.points ?? 0) })}</p>
    </Tray>
  );
}

export function TournamentBody({ view, place, onMove, ...editing }: Editing & { view: TournamentView; place: Place; onMove: (place: Place) => void }): VNode {
  const { tournament } = editing;
  const { players, rounds, system } = tournament;
  if (players.length === 0) {
    return (
      <Card title={t('add.first')}>
        <AddPlayers {...editing} onDone={() => scrollTo(0, 0)} />
      </Card>
    );
  }
  if (rounds.length === 0) {
    const count = roundCount(tournament);
    const isCrowded = system === 'swiss' && count !== undefined && count > players.length - 2;
    return (
      <>
        {count !== undefined && players.length > 1 && <p class="otb-centred">{t(isCrowded ? 'tooManyRounds' : 'roundsToPlay', { count })}</p>}
        <PairButton {...editing} onPaired={() => onMove({ tab: 'pairings' })} />
        <PlayersTab {...editing} />
      </>
    );
  }
  const { tab } = place;
  const index = shownRound(place, view);
  const choices = TABS.map((value) => ({ value, label: value === 'players' ? t('players') : tableText(value) }));
  return (
    <>
      <Segmented class="otb-tabs otb-controls" label={t('show')} hideLabel choices={choices} value={tab} onChange={(next) => onMove({ tab: next })} />
      {isOver(tournament) && tab !== 'players' && <Winners view={view} />}
      {tab === 'pairings' && <RoundTab key={index} {...editing} view={view} index={index} onShow={(round) => onMove({ tab, round })} />}
      {tab === 'standings' && (
        <Card class="otb-sheet" title={tableText(tab)}>
          <Standings view={view} />
        </Card>
      )}
      {tab === 'crosstable' && (
        <Card class={`otb-sheet ${(system === 'swiss' ? rounds : players).length > 9 ? 'otb-broad' : ''}`} title={tableText(tab)}>
          <Crosstable view={view} />
        </Card>
      )}
      {tab === 'players' && <PlayersTab {...editing} />}
    </>
  );
}
