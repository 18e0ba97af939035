import { expect, test } from 'vitest';
import { Exercise } from '../../shared/study/exercise';
import { headline, leftSolution } from './headline';
import type { Puzzle } from './puzzle';

const puzzle: Puzzle = { variant: 'turkish', id: 'p', rating: 1000, themes: [], fen: 'W:WKg1,Kh1:BKb6', lines: [['g1-g6', 'b6xh6', 'h1xh7'], ['g1-g6', 'b6xh6', 'h1xh8'], ['h1-h6']] };

test('a defence asks the solver to hold', () => {
  const titles = [puzzle, { ...puzzle, themes: ['defence' as const] }].map((task) => headline(task, new Exercise(task)).title);
  expect(titles).toEqual(['White to move and win', 'White to move and hold']);
});

test.each(puzzle.lines.map((line, place) => [line, place > 0] as const))('%j solves it; it is a side line: %s', (line, isSideLine) => {
  const exercise = new Exercise(puzzle);
  for (const move of line) exercise.play(move);
  expect([exercise.stage.value, exercise.clean.value, leftSolution(puzzle, exercise.game.value)]).toEqual(['solved', true, isSideLine]);
});
