import { beforeEach, expect, test, vi } from 'vitest';
import { Exercise } from './exercise';

const FEN = 'W:WKg1,Kh1:BKb6';
const start = (): Exercise => new Exercise({ variant: 'turkish', fen: FEN, lines: [['g1-g6', 'b6xh6', 'h1xh7'], ['g1-g6', 'b6xh6', 'h1xh8']] });

function settle(exercise: Exercise): void {
  exercise.settled();
  vi.runAllTimers();
}

beforeEach(() => void vi.useFakeTimers());

test.each(['h1xh7', 'h1xh8'])('the reply is made, and %s is as good an ending as the other', (last) => {
  const exercise = start();
  exercise.play('g1-g6');
  expect(exercise.stage.value).toBe('waiting');
  settle(exercise);
  expect([exercise.stage.value, exercise.game.value.lastMove?.notation]).toEqual(['asking', 'b6xh6']);
  exercise.play(last);
  expect([exercise.stage.value, exercise.clean.value]).toEqual(['solved', true]);
});

test('a wrong move is shown, then taken back', () => {
  const exercise = start();
  exercise.play('g1-g2');
  expect(exercise.stage.value).toBe('wrong');
  settle(exercise);
  expect([exercise.stage.value, exercise.game.value.fen, exercise.clean.value]).toEqual(['asking', FEN, false]);
});

test('the solution plays both sides to the end', () => {
  const exercise = start();
  exercise.reveal();
  settle(exercise);
  settle(exercise);
  expect([exercise.stage.value, exercise.game.value.outcome?.winner, exercise.clean.value]).toEqual(['solved', 'white', false]);
});
