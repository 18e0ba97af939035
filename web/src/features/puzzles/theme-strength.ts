// Which themes the player solves more often, or less often, than the puzzles' difficulty explains.
import { THEMES, type Listing, type Theme } from './puzzle';
import { chanceToSolve, knownTries } from './rating';
import type { Standing } from './standing';

export const FEWEST_TRIES = 8;
/** Older tries say little about today's player. */
const LATEST_TRIES = 400;
/** In standard deviations. Luck alone goes this far about one time in ten. */
const CLEAR_DIFFERENCE = 1.65;

export type Verdict = 'weak' | 'strong' | 'even' | 'unknown';

export interface ThemeStrength {
  theme: Theme;
  /** The first tries that the verdict rests on, and how many of them were right. */
  tried: number;
  solved: number;
  verdict: Verdict;
}

type Outcome = Listing & { solved: boolean };

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
const countSolved = (outcomes: readonly Outcome[]): number => outcomes.filter(({ solved }) => solved).length;

/** The rating that would expect as many solved as there were. Today's rating follows the last few tries too closely to judge by. */
function performance(outcomes: readonly Outcome[]): number {
  const solved = countSolved(outcomes);
  let [low, high] = [-1000, 5000];
  while (high - low > 1) {
    const middle = (low + high) / 2;
    if (sum(outcomes.map(({ rating }) => chanceToSolve(middle, rating))) < solved) low = middle;
    else high = middle;
  }
  return low;
}

function judge(inTheme: readonly Outcome[], others: readonly Outcome[], rating: number): Verdict {
  if (Math.min(inTheme.length, others.length) < FEWEST_TRIES) return 'unknown';
  const chances = (outcomes: readonly Outcome[]): number[] => outcomes.map((outcome) => chanceToSolve(rating, outcome.rating));
  const variance = (outcomes: readonly Outcome[]): number => sum(chances(outcomes).map((chance) => chance * (1 - chance)));
  // The rating was fitted to both groups, so the smaller one limits what can be told.
  const deviation = Math.sqrt(1 / (1 / variance(inTheme) + 1 / variance(others)));
  const surplus = countSolved(inTheme) - sum(chances(inTheme));
  // Counts are whole, so the first half of a puzzle is no evidence.
  if (Math.abs(surplus) - 0.5 <= CLEAR_DIFFERENCE * deviation) return 'even';
  return surplus > 0 ? 'strong' : 'weak';
}

export function themeStrengths(standing: Standing, listings: readonly Listing[]): ThemeStrength[] {
  const byId = new Map(listings.map((listing) => [listing.id, listing]));
  const outcomes = knownTries(standing)
    .flatMap(({ id, solved }) => (byId.has(id) ? { ...byId.get(id)!, solved } : []))
    .slice(0, LATEST_TRIES);
  const rating = performance(outcomes);
  return THEMES.map((theme) => {
    const inTheme = outcomes.filter(({ themes }) => themes.includes(theme));
    const others = outcomes.filter(({ themes }) => !themes.includes(theme));
    return { theme, tried: inTheme.length, solved: countSolved(inTheme), verdict: judge(inTheme, others, rating) };
  });
}
