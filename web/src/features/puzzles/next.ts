// Where a puzzle leads on to. Each step replaces the entry of the history, so that Back leads to where they began.
import { address, navigate } from '../../core/router';
import type { Variant } from '../../core/rules';
import { fetchIndex, fetchPartWith } from './catalogue';
import { chooserFor } from './choose';
import { duePath, puzzlePath } from './paths';
import type { Puzzle, Theme } from './puzzle';

export const openNextDue = (variant: Variant, after: string): void => navigate(duePath(variant), { query: { after }, replace: true });

/** Fetches the puzzle first, so that one board follows another. If that fails, the screen that opens says so. */
export async function openNextPuzzle({ variant, id }: Puzzle, theme?: Theme): Promise<void> {
  const { entryId } = address.peek();
  const index = await fetchIndex(variant).promise.catch(() => undefined);
  const next = index && chooserFor(variant, index.listings.filter((other) => other.id !== id))(theme);
  if (next) await fetchPartWith(variant, next.id).promise.catch(() => undefined);
  if (address.peek().entryId !== entryId) return;
  if (next) navigate(puzzlePath(variant, next.id), { query: theme && { theme }, replace: true });
  else navigate('/puzzles', { query: { variant }, replace: true });
}
