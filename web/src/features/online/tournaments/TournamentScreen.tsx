import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Account } from '../../../core/protocol/generated/wire';
import { isRefusal } from '../../../core/protocol/refusal';
import type { ScreenProps } from '../../../core/router';
import { Empty, IconButton, LinkButton } from '../../../core/ui';
import { useWakeLock } from '../../../shared/remote-game/effects';
import { Frame, LoadingOrError, unavailableNotice } from '../Frame';
import { t as common } from '../messages';
import { decodePart, TOURNAMENTS } from '../paths';
import { PushOffer } from '../push/PushOffer';
import type { Result } from '../use-request';
import { Invitation } from './Invitation';
import { Menu, type MenuSheet } from './Menu';
import { t } from './messages';
import { Entrants } from './Players';
import { hasEnded } from './sheet';
import { Status } from './Status';
import { Tables } from './Tables';
import { titleOf } from './texts';
import { useTournament, type Followed } from './use-tournament';
import './tournaments.css';

const awaitsLiveRound = ({ summary }: Followed): boolean => summary.you === 'playing' && summary.terms.days === null && !hasEnded(summary);

function Content({ me, result }: { me: Account; result: Result<Followed> }): VNode {
  const { value: tournament, error } = result;
  if (isRefusal(error, 'notFound')) {
    return (
      <Empty icon="search" text={t('missing')}>
        <LinkButton kind="primary" href={TOURNAMENTS}>
          {t('toList')}
        </LinkButton>
      </Empty>
    );
  }
  if (!tournament) return <LoadingOrError {...result} />;
  const { summary, sheet } = tournament;
  return (
    <>
      {error !== undefined && (
        <p class="error" role="alert">
          {t('stale')}
        </p>
      )}
      <Status me={me} tournament={tournament} />
      {summary.you === 'playing' && !hasEnded(summary) && <PushOffer me={me} question={t('pushQuestion')} />}
      {summary.stage === 'entering' && summary.host.id === me.id && <Invitation summary={summary} />}
      {sheet.rounds.length > 0 ? <Tables me={me.id} tournament={tournament} /> : <Entrants sheet={sheet} />}
    </>
  );
}

export default function TournamentScreen({ params }: ScreenProps): VNode {
  const result = useTournament(decodePart(params.id));
  const [sheet, setSheet] = useState<MenuSheet | undefined>(undefined);
  const tournament = unavailableNotice() ? undefined : result.value;
  // A phone that locks between rounds would not be taken to its board.
  useWakeLock(tournament !== undefined && awaitsLiveRound(tournament));
  const actions = tournament && (
    <>
      <IconButton icon="share" label={t('share')} onClick={() => setSheet('share')} />
      <IconButton icon="more" label={t('menu')} onClick={() => setSheet('menu')} />
    </>
  );
  return (
    <Frame title={tournament ? titleOf(tournament.summary) : common('tournament')} back={TOURNAMENTS} actions={actions}>
      {(me) => (
        <>
          <Content me={me} result={result} />
          {tournament && sheet && <Menu me={me} tournament={tournament} sheet={sheet} onSheet={setSheet} />}
        </>
      )}
    </Frame>
  );
}
