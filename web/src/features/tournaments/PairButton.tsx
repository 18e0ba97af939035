import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { listOf } from '../../core/i18n';
import { pairNextRound, type Pairing, type Tournament } from '../../core/tournament';
import { Button, Dialog, toast } from '../../core/ui';
import { Pairings } from '../../shared/tournament';
import { replace, type Editing } from './edit';
import { t } from './messages';
import { hasRoundsLeft, openBoards } from './progress';
import { roundView, viewOf } from './view';
import { Violations } from './Violations';

type Offer = Extract<Pairing, { kind: 'paired' }> & { from: Tournament };

function obstacle({ players, rounds, system }: Tournament): string | undefined {
  if (players.length < 2) return t('pair.tooFew');
  const unfinished = system === 'swiss' ? rounds.findIndex(openBoards) : -1;
  return unfinished < 0 ? undefined : t('pair.missing', { count: openBoards(rounds[unfinished]!), round: unfinished + 1 });
}

/** Pairs the next round. One that breaks a rule is shown first. */
export function PairButton({ id, tournament, onPaired }: Editing & { onPaired: () => void }): VNode | null {
  const [offer, setOffer] = useState<Offer | undefined>(undefined);
  if (!hasRoundsLeft(tournament)) return null;
  const number = tournament.rounds.length + 1;
  const isSwiss = tournament.system === 'swiss';
  const settle = (from: Tournament, change: Partial<Tournament>): void => {
    setOffer(undefined);
    if (replace({ id, tournament: from }, { ...from, ...change })) onPaired();
  };
  const accept = ({ from, round }: Offer): void => settle(from, { rounds: [...from.rounds, round] });
  const pair = (): void => {
    const pairing = pairNextRound(tournament);
    // The button is off or gone in every other case.
    if (pairing.kind !== 'paired') return toast(t('pair.nobody'), { kind: 'warning' });
    (pairing.violations.length > 0 ? setOffer : accept)({ ...pairing, from: tournament });
  };
  const reason = obstacle(tournament);
  const absent = tournament.players.filter(({ withdrawn, requestedByes }) => !withdrawn && requestedByes.some(({ round }) => round === number));
  return (
    <div class="stack otb-controls">
      <Button kind="primary" icon="people" disabled={reason !== undefined} onClick={pair}>
        {t('pair.round', { number })}
      </Button>
      <p class="otb-note otb-centred form-problem" role="status">
        {reason ?? (absent.length > 0 && t('pair.without', { names: listOf(absent.map(({ name }) => name)) }))}
      </p>
      {offer && (
        <Dialog title={t('pair.brokenTitle')} onClose={() => setOffer(undefined)}>
          <p>{t(isSwiss ? 'pair.leastBad' : 'pair.offTable')}</p>
          <Violations tournament={offer.from} violations={offer.violations} />
          <Pairings view={viewOf(offer.from)} round={roundView(offer.from, offer.round, number)} />
          <div class="dialog-actions">
            {isSwiss && <Button onClick={() => settle(offer.from, { plannedRounds: offer.from.rounds.length })}>{t('pair.end')}</Button>}
            <Button kind="primary" onClick={() => accept(offer)}>
              {t('pair.accept')}
            </Button>
          </div>
        </Dialog>
      )}
    </div>
  );
}
