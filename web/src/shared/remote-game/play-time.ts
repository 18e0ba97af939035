// What the limits on play time mean for a game that is on screen.
import { useComputed } from '@preact/signals';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { MINUTE_MS } from '../../core/time';
import { mayStart, playIsOver } from '../limits';
import { UNTIMED_OVERTIME_MS } from '../limits/policy';
import { allowance } from '../limits/usage';
import type { LiveGame } from './live-game';
import { t } from './messages';
import { holdResult } from './overtime';
import { ownLiveGames, pathOf } from './own-games';
import type { Source } from './record';
import { isUnderWay, offerOf, type LiveState } from './state';

/** A game that only just fitted when it was agreed has this long for its first moves. */
export const OPENING_SLACK_MS = MINUTE_MS;
/** A slow game says what it is just after its snapshot, and until then looks like a live one without a clock. */
const PACE_WAIT_MS = 1000;

/** Whether the time left holds a game like this one. A slow game can be put aside at any moment. */
export const useTimeFor = ({ info, slow }: LiveState, slackMs?: number): boolean => useComputed(() => mayStart(info.settings.clock, slackMs)).value || slow !== undefined;

/** Calls off what the time left cannot hold, however it came about: a game before its first moves, and a rematch on offer. */
export function usePlayTimeLimit(live: LiveGame, state: LiveState, source: Source): void {
  const { you, outcome, info } = state;
  const linked = live.current.value;
  const mustAbort = !useTimeFor(state, OPENING_SLACK_MS) && you !== null && !outcome && !isUnderWay(state) && !state.tournament;
  const mustWithdraw = !useTimeFor(state) && offerOf(state, 'rematch')?.by === you;
  // A refusal means that the game has moved on, and a lost request is sent again with the next link.
  useEffect(() => void (mustAbort && linked && live.act({ type: 'abort' }).catch(() => undefined)), [mustAbort, linked]);
  useEffect(() => {
    if (!mustWithdraw || !linked) return undefined;
    const timer = setTimeout(() => void live.act({ type: 'decline', kind: 'rematch' }).catch(() => undefined), info.settings.clock ? 0 : PACE_WAIT_MS);
    return () => clearTimeout(timer);
  }, [mustWithdraw, linked]);
  // A layout effect, to come before the game is struck from the own games.
  useLayoutEffect(() => (outcome && ownLiveGames(source).some(({ id }) => id === info.id) ? holdResult(pathOf({ source, id: info.id })) : undefined), [outcome !== null]);
}

/** Says why a game goes on after the end of play time, and for how long. */
export function overtimeText({ info }: LiveState): string | undefined {
  if (!playIsOver.value) return undefined;
  return info.settings.clock ? t('overtime') : t('overtimeUntimed', { minutes: Math.ceil((UNTIMED_OVERTIME_MS - allowance.value.overMs) / MINUTE_MS) });
}
