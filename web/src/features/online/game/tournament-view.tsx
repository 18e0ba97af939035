import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { href, returnTo } from '../../../core/router';
import { Button, Empty, LinkButton, Screen } from '../../../core/ui';
import type { LiveState } from '../../../shared/remote-game';
import { useWakeLock } from '../../../shared/remote-game/effects';
import type { LiveViewProps } from '../../../shared/remote-game/LiveView';
import { OPENING_SLACK_MS, useTimeFor } from '../../../shared/remote-game/play-time';
import { t } from '../messages';
import { tournamentPath } from '../paths';

function NoTime({ back }: { back: string }): VNode {
  return (
    <Screen title={t('tournament')} back={back}>
      <Empty icon="clock" text={t('noTimeForRound')}>
        <Button kind="primary" onClick={() => returnTo(back)}>
          {t('toTournament')}
        </Button>
        <LinkButton href={href('/parental')}>{t('parental')}</LinkButton>
      </Empty>
    </Screen>
  );
}

/** What the view of a tournament's game has beyond another's. */
export function useTournamentView(state: LiveState): Partial<LiveViewProps> {
  const { tournament, game, you, outcome } = state;
  const fits = useTimeFor(state, OPENING_SLACK_MS);
  // Waiting for the opponent's first move must not cost a game that fitted.
  const hasFitted = useRef(false);
  hasFitted.current ||= fits;
  // The next round may open while the result is still on screen.
  useWakeLock(Boolean(tournament && you && outcome && state.clock));
  if (!tournament) return {};
  const back = href(tournamentPath(tournament));
  // It cannot be aborted, and resigning would cost rating points. So it is kept closed, and is forfeited.
  const isClosed = you && !outcome && !hasFitted.current && !game.moves.some(({ color }) => color === you);
  const resultActions = (
    <Button kind="primary" onClick={() => returnTo(back)}>
      {t('toTournament')}
    </Button>
  );
  return { back, resultActions, ...(isClosed && { instead: <NoTime back={back} /> }) };
}
