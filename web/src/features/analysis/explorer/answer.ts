// What each of the explorer's sources says about a position.
import type { Color } from '../../../core/rules';

export type Result = Color | 'draw';

/** A move, and how the games with it ended. `games` also counts those that have no result. */
export interface MoveCounts extends Record<Result, number> {
  move: string;
  games: number;
}

export interface ListedGame {
  title: string;
  detail: string;
  result: Result | undefined;
  /** What opens it on the analysis board, at the position. */
  query: Record<string, string>;
}

export interface Answer {
  /** The most played first. */
  moves: MoveCounts[];
  /** Absent if no game can be opened from here. */
  listGames?: () => Promise<ListedGame[]>;
  /** What the source had to leave out. */
  note?: string;
}

/** Why a source has no answer, in the user's language. */
export class SourceError extends Error {
  constructor(
    message: string,
    /** What may help. A script that failed to load is fetched again only by a reload. */
    readonly remedy?: 'retry' | 'reload',
  ) {
    super(message);
  }
}

export const RESULTS = ['white', 'draw', 'black'] as const;

export const moveCounts = (move: string, white: number, draw: number, black: number): MoveCounts => ({ move, games: white + draw + black, white, draw, black });

/** Whole percentages that add up to 100, by largest remainder. None if no game has a result. */
export function percentages(counts: Record<Result, number>): Record<Result, number> | undefined {
  const total = counts.white + counts.draw + counts.black;
  if (total === 0) return undefined;
  const floor = (result: Result): number => Math.floor((100 * counts[result]) / total);
  const shares = { white: floor('white'), draw: floor('draw'), black: floor('black') };
  const byRemainder = [...RESULTS].sort((a, b) => ((100 * counts[b]) % total) - ((100 * counts[a]) % total));
  for (const result of byRemainder.slice(0, 100 - shares.white - shares.draw - shares.black)) shares[result]++;
  return shares;
}
