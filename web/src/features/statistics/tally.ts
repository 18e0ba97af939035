import type { Variant } from '../../core/rules';
import type { Tally } from '../../shared/outcomes/Outcomes';
import type { ResultRecord } from '../../shared/saved-games/results';
import { LEVELS, type Level } from '../../shared/saved-games/saved-game';

export function tally(results: readonly ResultRecord[]): Tally {
  const counts = { win: 0, draw: 0, loss: 0 };
  for (const { outcome } of results) counts[outcome]++;
  return counts;
}

/** From 0 to 1, a draw counting half. */
export function score(results: readonly ResultRecord[]): number {
  const { win, draw } = tally(results);
  return (win + draw / 2) / results.length;
}

/** Runs of wins, in results that are oldest first. */
export function streaks(results: readonly ResultRecord[]): { current: number; best: number } {
  let current = 0;
  let best = 0;
  for (const { outcome } of results) {
    current = outcome === 'win' ? current + 1 : 0;
    best = Math.max(best, current);
  }
  return { current, best };
}

const FEWEST_GAMES = 3;
const RECENT_GAMES = 5;

/** One level up or down from the level last played, when its latest unassisted games were one-sided. */
export function suggestLevel(
  results: readonly ResultRecord[],
  variant: Variant,
): { level: Level; step: 'up' | 'down' | 'stay' } | undefined {
  const games = results.filter((result) => result.variant === variant && result.level && !result.assisted);
  const played = games.at(-1)?.level;
  if (!played) return undefined;
  const recent = games.filter((result) => result.level === played).slice(-RECENT_GAMES);
  const change = recent.length < FEWEST_GAMES ? 0 : Number(score(recent) >= 2 / 3) - Number(score(recent) <= 0.25);
  const level = LEVELS.find((candidate) => candidate === played + change) ?? played;
  if (level === played) return { level, step: 'stay' };
  return { level, step: level > played ? 'up' : 'down' };
}

export interface Period extends Tally {
  start: Date;
}

const PERIODS = 14;
const DAY_MS = 86_400_000;

/** The results in 14 periods that end with the last game: days, or weeks or months if days will not hold them. */
export function resultsOverTime(results: readonly ResultRecord[]): { unit: 'day' | 'week' | 'month'; periods: Period[] } {
  const last = new Date(results.at(-1)?.endedAt ?? Date.now());
  const days = (last.getTime() - (results[0]?.endedAt ?? last.getTime())) / DAY_MS;
  const unit = days < PERIODS - 1 ? 'day' : days < (PERIODS - 1) * 7 ? 'week' : 'month';
  const [year, month, day] = [last.getFullYear(), last.getMonth(), last.getDate()];
  const monday = day - ((last.getDay() + 6) % 7);
  const startOf = (ago: number): Date => {
    if (unit === 'month') return new Date(year, month - ago, 1);
    return new Date(year, month, unit === 'week' ? monday - 7 * ago : day - ago);
  };
  const periods = Array.from({ length: PERIODS }, (_, index) => {
    const start = startOf(PERIODS - 1 - index);
    const end = startOf(PERIODS - 2 - index);
    return { start, ...tally(results.filter(({ endedAt }) => endedAt >= start.getTime() && endedAt < end.getTime())) };
  });
  return { unit, periods };
}
