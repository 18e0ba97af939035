// The puzzles that a teacher can choose from.
import type { PuzzleSource } from '../features/homework/PuzzlePicker';
import { fetchAll, isDailyOn } from '../features/puzzles/catalogue';
import { themeName } from '../features/puzzles/messages';
import { dayOf } from '../features/puzzles/progress';
import { THEMES } from '../features/puzzles/puzzle';

export const puzzles: PuzzleSource = {
  // Only Dameo has lines.
  themes: (variant) => THEMES.filter((theme) => theme !== 'line' || variant !== 'turkish').map((value) => ({ value, label: themeName(value) })),
  // A set shows its solutions, which must not be a way to earn today's daily puzzle.
  load: async (variant) =>
    (await fetchAll(variant).promise).filter((puzzle) => !isDailyOn(puzzle, dayOf(new Date()))).map((puzzle) => ({ ...puzzle, goal: puzzle.themes.includes('defence') ? 'hold' : 'win' })),
};
