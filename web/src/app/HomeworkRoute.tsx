// Homework, with the puzzles to choose from.
import type { VNode } from 'preact';
import type { ScreenProps } from '../core/router';
import { HomeworkScreen } from '../features/homework/HomeworkScreen';
import type { PuzzleSource } from '../features/homework/PuzzlePicker';
import { fetchAll } from '../features/puzzles/catalogue';
import { themeName } from '../features/puzzles/messages';
import { THEMES } from '../features/puzzles/puzzle';

const puzzles: PuzzleSource = {
  // Only Dameo has lines.
  themes: (variant) => THEMES.filter((theme) => theme !== 'line' || variant !== 'turkish').map((value) => ({ value, label: themeName(value) })),
  load: async (variant) => (await fetchAll(variant).promise).map((puzzle) => ({ ...puzzle, goal: puzzle.themes.includes('defence') ? 'hold' : 'win' })),
};

export default function HomeworkRoute(props: ScreenProps): VNode {
  return <HomeworkScreen {...props} puzzles={puzzles} />;
}
