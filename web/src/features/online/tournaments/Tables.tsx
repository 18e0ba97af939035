import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { useKept } from '../../../core/router';
import { Card, Segmented } from '../../../core/ui';
import { SearchField } from '../../../core/ui/SearchField';
import { Crosstable, Pairings, Standings, tableText, type BoardAction, type BoardView, type TournamentView } from '../../../shared/tournament';
import { t } from './messages';
import { FoundPlayers, SHORT_LIST } from './Players';
import { Select } from './Select';
import { boardHref, toTables, type Tournament } from './sheet';

const TABS = ['standings', 'pairings', 'crosstable'] as const;

function Round({ me, tournament, view }: { me: string; tournament: Tournament; view: TournamentView }): VNode | null {
  // Undefined follows the latest round.
  const [chosen, choose] = useKept<number | undefined>('round', undefined);
  const latest = view.rounds.length;
  const index = (chosen ?? latest) - 1;
  const [round, shown] = [tournament.sheet.rounds[index], view.rounds[index]];
  if (!round || !shown) return null;
  const action = ({ white, black }: BoardView, board: number): BoardAction | undefined => {
    const href = boardHref(tournament, round.boards[board]);
    return href ? { href, prompt: t(white === me || black === me ? 'play' : 'watch') } : undefined;
  };
  const numbers = view.rounds.map((_, before) => before + 1);
  return (
    <>
      {latest > 1 && <Select label={t('round')} values={numbers} value={index + 1} text={(number) => tableText('round', { number })} onChange={(number) => choose(number === latest ? undefined : number)} />}
      {round.breaksRules && <p class="muted">{t('breaksRules')}</p>}
      <Pairings view={view} round={shown} me={me} action={action} />
    </>
  );
}

/** The standings, the rounds or the crosstable. */
export function Tables({ me, tournament }: { me: string; tournament: Tournament }): VNode {
  const [tab, setTab] = useKept<(typeof TABS)[number]>('tab', 'standings');
  const [typed, setTyped] = useKept('search', '');
  const { summary, sheet } = tournament;
  // A poll that brings no new sheet redraws none of its hundreds of rows.
  const table = useMemo(() => {
    const view = toTables(summary.terms, sheet);
    if (tab === 'pairings') return <Round me={me} tournament={tournament} view={view} />;
    return tab === 'standings' ? <Standings view={view} me={me} /> : <Crosstable view={view} me={me} />;
  }, [sheet, tab, me]);
  return (
    <>
      {sheet.standings.length > SHORT_LIST && <SearchField label={t('find')} value={typed} onInput={setTyped} />}
      {typed.trim() ? (
        <FoundPlayers tournament={tournament} typed={typed} />
      ) : (
        <Card class="event-tables">
          <Segmented label={t('show')} hideLabel choices={TABS.map((value) => ({ value, label: tableText(value) }))} value={tab} onChange={setTab} />
          {table}
        </Card>
      )}
    </>
  );
}
