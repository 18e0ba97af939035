import { expect, test } from 'vitest';
import { Game } from '../../core/rules';
import { claimMoment, type LiveState } from './state';

test('a claim is offered only to the opponent of an absent player whose clock runs', () => {
  const game = Game.from('turkish').play('a3-a4').play('h6-h5');
  const clock = { whiteMs: 1000, blackMs: 1000, running: 'white', at: 0 };
  const state = { you: 'black', outcome: null, game, clock, away: { white: { claimAt: 7 }, black: undefined } } as LiveState;
  expect(claimMoment(state, 'white')).toBe(7);
  const others: Partial<LiveState>[] = [{ clock: undefined }, { game: game.play('b3-b4') }, { you: null }, { outcome: { winner: null, reason: 'agreement' } }];
  for (const other of others) expect(claimMoment({ ...state, ...other }, 'white')).toBeUndefined();
});
