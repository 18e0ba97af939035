import { expect, test } from 'vitest';
import type { Line } from '../../core/engine';
import { Game } from '../../core/rules';
import { verdictOf } from './verdicts';

const line = (move: string, value: number): Line => ({ moves: [move], score: { kind: 'estimate', value }, expectedPoints: 0.5 });

test('scores are from White’s side, and those that read as the best one are all best', () => {
  const game = Game.from('turkish', undefined, ['a3-a4']);
  const lines = [line('h6-h5', 32), line('g6-g5', 28), line('a6-a5', -120)];
  expect(['h6-h5', 'g6-g5', 'a6-a5', 'b6-b5'].map((move) => verdictOf(game, lines, move))).toEqual([
    { text: '−0.3', isBest: true },
    { text: '−0.3', isBest: true },
    { text: '+1.2', isBest: false },
    undefined,
  ]);
});

test('a capture is judged whichever route it took', () => {
  const game = Game.from('turkish', 'W:WKa2:Bb2,a3,c3,b4,h7');
  expect(verdictOf(game, [line('a2xa4xc4xc2xa2', 200)], 'a2xc2xc4xa4xa2')?.text).toBe('+2.0');
});
