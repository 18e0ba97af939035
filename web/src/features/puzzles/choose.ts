// Which puzzle comes next.
import type { Variant } from '../../core/rules';
import { readPractice } from './practice';
import { readProgress } from './progress';
import type { Listing, Theme } from './puzzle';

/** Puzzles this near to a rating suit it equally well. */
const NEAR = 100;

/** Any that suits the rating, or else one of the nearest. */
export function pickNear(listings: readonly Listing[], rating: number, random: () => number): Listing | undefined {
  const distances = listings.map((listing) => Math.max(NEAR, Math.abs(listing.rating - rating)) + (random() * NEAR) / 2);
  return listings[distances.indexOf(Math.min(...distances))];
}

/** One that suits the rating among those not yet seen. When all have been seen, any. */
export function nextPuzzle(listings: readonly Listing[], rating: number, seen: ReadonlySet<string>, random: () => number = Math.random): Listing | undefined {
  const fresh = listings.filter(({ id }) => !seen.has(id));
  return pickNear(fresh, rating, random) ?? listings[Math.floor(random() * listings.length)];
}

/** Chooses for this player, from one theme if it is given. */
export function chooserFor(variant: Variant, listings: readonly Listing[]): (theme?: Theme) => Listing | undefined {
  const { rating, tried } = readProgress()[variant];
  const seen = new Set([...tried, ...Object.keys(readPractice(variant).puzzles)]);
  return (theme) => nextPuzzle(listings.filter(({ themes }) => !theme || themes.includes(theme)), rating, seen);
}
