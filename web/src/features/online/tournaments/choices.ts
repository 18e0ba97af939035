// The form for a new tournament, and the terms that it stands for.
import { START_WITHIN_DAYS, type TournamentFormat, type TournamentTerms, type Variant } from '../../../core/protocol/generated/wire';
import { DAY_MS, MINUTE_MS } from '../../../core/time';
import { clockOf, type Time } from '../../../shared/new-game/Choices';
import { TIME_CONTROLS } from '../../../shared/new-game/setup';

export const PAUSES_SECONDS = [30, 60, 120, 300, 600, 900, 1800, 3600];

export interface Choices extends Pick<TournamentTerms, 'days' | 'rated' | 'pointsForWin' | 'pauseSeconds' | 'open'> {
  /** Holds unless there are `days`. */
  time: Time;
  system: TournamentFormat['type'];
  rounds: number;
}

const DEFAULTS: Choices = { days: null, time: '5+3', system: 'swiss', rounds: 5, rated: false, pointsForWin: 1, pauseSeconds: 60, open: false };

/** A club's evenings are alike, so the form begins with the host's last tournament. */
export function firstChoices(last: TournamentTerms | undefined): Choices {
  if (!last) return DEFAULTS;
  const { clock, days, rated, pointsForWin, open, format } = last;
  const isLastTime = (time: Time): boolean => clockOf(time)?.initialSeconds === clock?.initialSeconds && clockOf(time)?.incrementSeconds === clock?.incrementSeconds;
  const time = (clock && TIME_CONTROLS.find(isLastTime)) ?? DEFAULTS.time;
  const pauseSeconds = PAUSES_SECONDS.includes(last.pauseSeconds) ? last.pauseSeconds : DEFAULTS.pauseSeconds;
  return { days, time, rated, pointsForWin, pauseSeconds, open, system: format.type, rounds: format.type === 'swiss' ? format.rounds : DEFAULTS.rounds };
}

export function toTerms({ time, system, rounds, pauseSeconds, ...same }: Choices, variant: Variant): TournamentTerms {
  const format: TournamentFormat = system === 'swiss' ? { type: system, rounds } : { type: system };
  // Nobody sits waiting for a slow round, so it needs no pause.
  return { ...same, variant, format, clock: same.days ? null : clockOf(time), pauseSeconds: same.days ? 0 : pauseSeconds };
}

/** The first whole hour that is at least half an hour away, as a `datetime-local` field holds it. */
export function suggestedStart(now: number): string {
  const start = new Date(now + 90 * MINUTE_MS);
  start.setMinutes(0);
  return new Date(start.getTime() - start.getTimezoneOffset() * MINUTE_MS).toISOString().slice(0, 16);
}

/** Undefined if the field is empty, or its time is past or too far ahead. */
export function readStart(typed: string, now: number): number | undefined {
  const start = new Date(typed).getTime();
  return start > now && start <= now + START_WITHIN_DAYS * DAY_MS ? start : undefined;
}
