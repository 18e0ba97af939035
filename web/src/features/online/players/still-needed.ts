import type { Qualification } from '../../../core/protocol/generated/wire';

/** How many more games the leaderboard needs, and how many of them against somebody new. */
export function stillNeeded(soFar: Qualification): { games: number; opponents: number } | undefined {
  const opponents = Math.max(0, soFar.opponentsNeeded - soFar.opponents);
  const games = Math.max(opponents, soFar.gamesNeeded - soFar.games);
  return games > 0 ? { games, opponents } : undefined;
}
