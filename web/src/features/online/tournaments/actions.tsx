// The buttons that enter and start a tournament.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isBot } from '../../../core/protocol/bots';
import type { Account } from '../../../core/protocol/generated/wire';
import { Button, ConfirmDialog, LinkButton } from '../../../core/ui';
import { logInHref } from '../paths';
import { tournamentApi } from './api';
import { t } from './messages';
import { playTimeWarning } from './play-time';
import { perform } from './refusals';
import { whyClosed, type Tournament } from './sheet';
import type { Followed } from './use-tournament';

/** The server's own countdown, which starting again would not shorten. */
const STARTING_MS = 10_000;

/** Nothing for a player who is in, or has been put out. */
export function EnterButton({ me, tournament: { summary, sheet } }: { me: Account; tournament: Tournament }): VNode | null {
  const [warning, setWarning] = useState<string | undefined>(undefined);
  const { id, terms, you, round } = summary;
  if (isBot(me) || (you && you !== 'left')) return null;
  const closed = !you && whyClosed(summary);
  if (closed) return summary.host.id === me.id ? null : <p>{t(`closed.${closed}`)}</p>;
  if (me.kind === 'guest') {
    return (
      <LinkButton kind="primary" href={logInHref()}>
        {t('logInToEnter')}
      </LinkButton>
    );
  }
  const enter = (): void => void perform(tournamentApi.enter(id));
  const ask = (): void => {
    const rounds = terms.format.type === 'swiss' ? terms.format.rounds : sheet.plannedRounds;
    const found = playTimeWarning(terms, Math.max(1, rounds - round), summary.nextRoundAt);
    if (found) setWarning(found);
    else enter();
  };
  return (
    <>
      <Button kind="primary" onClick={ask}>
        {t(you ? 'comeBack' : 'enter')}
      </Button>
      {warning && (
        <ConfirmDialog title={t('playTime.title')} confirmLabel={t('playTime.confirm')} onConfirm={enter} onClose={() => setWarning(undefined)}>
          <p>{warning}</p>
        </ConfirmDialog>
      )}
    </>
  );
}

export function StartButton({ tournament: { summary, opensAt } }: { tournament: Followed }): VNode | null {
  const [asking, setAsking] = useState(false);
  if (opensAt !== undefined && opensAt - performance.now() <= STARTING_MS) return null;
  return (
    <>
      <Button kind={summary.you && opensAt === undefined ? 'primary' : 'secondary'} icon="play" disabled={summary.players < 2} onClick={() => setAsking(true)}>
        {t('start.action')}
      </Button>
      {asking && (
        <ConfirmDialog title={t('start.title')} confirmLabel={t('start.action')} onConfirm={() => void perform(tournamentApi.start(summary.id))} onClose={() => setAsking(false)}>
          <p>{t('start.help', { count: summary.players, system: summary.terms.format.type })}</p>
        </ConfirmDialog>
      )}
    </>
  );
}
