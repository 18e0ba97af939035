import { useEffect, useState } from 'preact/hooks';
import { href } from '../../core/router';
import type { Variant } from '../../core/rules';
import { loadPuzzles, nextPuzzle, type Puzzle, type Theme } from './catalogue';
import { readProgress } from './progress';

/** A variant's puzzles, once they have arrived. A failure is thrown to the app's error screen. */
export function usePuzzles(variant: Variant): Puzzle[] | undefined {
  const [loaded, setLoaded] = useState<Partial<Record<Variant, Puzzle[] | Error>>>({});
  useEffect(() => {
    const keep = (value: Puzzle[] | Error): void => setLoaded((known) => ({ ...known, [variant]: value }));
    loadPuzzles(variant).then(keep, keep);
  }, [variant]);
  const puzzles = loaded[variant];
  if (puzzles instanceof Error) throw puzzles;
  return puzzles;
}

export const puzzleHref = ({ variant, id }: Puzzle, theme?: Theme): string => href(`/puzzles/${variant}/${id}`, theme && { theme });

/** The address of a puzzle that suits the player, of one theme if it is given. */
export function nextHref(puzzles: readonly Puzzle[], theme?: Theme): string {
  const { rating, tried } = readProgress()[puzzles[0]!.variant];
  const puzzle = nextPuzzle(puzzles.filter(({ themes }) => !theme || themes.includes(theme)), rating, tried);
  return puzzle ? puzzleHref(puzzle, theme) : href('/puzzles');
}
