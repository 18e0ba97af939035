import type { VNode } from 'preact';
import type { Color } from '../../core/rules';
import { ClockFace, PlayerBar } from '../game-view';
import { FittedName } from '../game-view/FittedName';
import { useSecondsUntil } from './countdown';
import type { LiveGame } from './live-game';
import { t } from './messages';
import { RatingChange } from './RatingChange';
import { nameOf } from './record';
import { claimMoment, isUnderWay, type LiveState, type SlowTime } from './state';
import { isNear, timeLeftText, useTimeLeft } from './time-left';

/** A first move's time limit is worth showing only when it is near. */
const ABORT_IS_NEAR_S = 30;

export function seatName({ info, you }: LiveState, color: Color): string {
  return color === you && !info.players[color].name ? t('you') : nameOf(info.players[color]);
}

/** The player who is not to move has the days that their next turn will bring. */
function DayClock({ name, slow: { days, deadline }, running }: { name: string; slow: SlowTime; running: boolean }): VNode {
  const left = useTimeLeft(days, running ? deadline : undefined);
  return (
    <div class="clock day-clock" role="timer" aria-label={t('timeOf', { name })} data-running={running} data-low={isNear(left, days)}>
      {timeLeftText(left)}
    </div>
  );
}

export function LiveSeat({ live, state, color, fen }: { live: LiveGame; state: LiveState; color: Color; fen: string }): VNode {
  const { info, game, you, outcome, clock, ratings, slow } = state;
  const own = color === you;
  const name = seatName(state, color);
  const active = !outcome && game.turn === color;
  const away = state.away[color];
  const claimIn = useSecondsUntil(claimMoment(state, color));
  const abortIn = useSecondsUntil(active && !slow ? state.abortAt : undefined);
  const link = live.isCutOff ? (own ? 'away' : 'unknown') : away ? 'away' : 'online';

  const status = (): string | undefined => {
    if (outcome) return undefined;
    // Being away is the usual state of a slow game.
    if (link === 'unknown' || (slow && !own)) return undefined;
    if (link === 'away' && own) return t('reconnecting');
    if (abortIn !== undefined && state.tournament) return t(own ? 'moveOrForfeit' : 'forfeitIn', { seconds: abortIn });
    if (abortIn !== undefined && abortIn <= ABORT_IS_NEAR_S) return t('firstMoveIn', { seconds: abortIn });
    // A challenge can be accepted, or a round open, while a player is away.
    if (link === 'away' && (info.private || state.tournament) && !isUnderWay(state)) return t('notHereYet');
    if (link === 'away') return claimIn ? t('claimIn', { seconds: claimIn }) : t('away');
    if (!active) return undefined;
    return t(own ? (live.pending.value ? 'sending' : 'yourMove') : 'thinking');
  };
  const rating = ratings?.[color].after ?? info.players[color].rating;
  return (
    <PlayerBar
      color={color}
      name={
        <span class="live-name">
          {(!slow || link === 'online') && <i class="live-link" role="img" data-link={link} aria-label={t(link)} title={t(link)} />}
          <span>
            <FittedName name={name} />
          </span>
        </span>
      }
      status={status()}
      about={
        rating !== null && (
          <>
            {rating} {ratings && <RatingChange {...ratings[color]} />}
          </>
        )
      }
      active={active}
      fen={fen}
    >
      {slow && !outcome && <DayClock name={name} slow={slow} running={active} />}
      {clock && info.settings.clock && (
        <ClockFace
          name={name}
          initialMs={info.settings.clock.initialSeconds * 1000}
          remainingMs={clock[`${color}Ms`]}
          runningSince={clock.running === color ? clock.at : undefined}
          warn={own}
        />
      )}
    </PlayerBar>
  );
}
