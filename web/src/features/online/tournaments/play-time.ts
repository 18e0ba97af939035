// Whether parental controls leave time for a whole live tournament.
import type { TournamentTerms } from '../../../core/protocol/generated/wire';
import { MINUTE_MS } from '../../../core/time';
import { lock } from '../../../shared/limits/lock';
import { gameLengthMs } from '../../../shared/limits/policy';
import { allowanceAt, localTime } from '../../../shared/limits/schedule';
import { trustedNow } from '../../../shared/limits/trusted-time';
import { usedTodayMs } from '../../../shared/limits/usage';
import { t } from './messages';

/** Undefined if the rounds fit, even when every game uses all its time. Without `startsAt` they are taken to begin now. */
export function playTimeWarning({ clock, pauseSeconds }: TournamentTerms, rounds: number, startsAt: number | null): string | undefined {
  const controls = lock.value;
  if (!controls || !clock) return undefined;
  const now = trustedNow();
  const start = Math.max(now, startsAt ?? now);
  const isToday = localTime(start, controls.timeZone).day === localTime(now, controls.timeZone).day;
  const lengthMs = rounds * gameLengthMs(clock) + (rounds - 1) * pauseSeconds * 1000;
  if (lengthMs <= allowanceAt(start, controls, isToday ? usedTodayMs.value : 0).leftMs) return undefined;
  return t('playTime.help', { minutes: Math.ceil(lengthMs / MINUTE_MS) });
}
