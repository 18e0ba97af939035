import * as v from 'valibot';
import { expect, test } from 'vitest';
import { seededRandom } from '../../core/random';
import { legalMoves, startFen, VARIANTS } from '../../core/rules';
import { newSavedGame, SavedGameSchema } from '../../shared/saved-games/saved-game';
import { afterDecision, afterMove, afterRedo, afterUndo, canRedo, canUndo, isPerson, openState } from './state';

const open = (variant, fields) => openState(newSavedGame({ variant, startFen: startFen(variant), ...fields }));

test.each(VARIANTS.flatMap((variant) => ['white', 'black', 'nobody'].map((computer) => [variant, computer])))(
  'in %s with the computer as %s, a stored game reopens as it was, and redo reverses undo',
  (variant, computer) => {
    const random = seededRandom(7);
    let state = open(variant, { [computer]: { level: 1 } });
    while (!state.saved.result) {
      const moves = legalMoves(variant, state.game.fen);
      state = afterMove(state, moves[Math.floor(random() * moves.length)]);
      if (!canUndo(state)) continue;
      const undone = afterUndo(state);
      expect(isPerson(undone, undone.game.turn) && canRedo(undone)).toBe(true);
      expect(afterRedo(undone).saved).toEqual({ ...state.saved, usedUndo: true });
    }
    const stored = JSON.parse(JSON.stringify(state.saved));
    expect(v.is(SavedGameSchema, stored)).toBe(true);
    expect(openState(stored).game.fen).toBe(state.saved.fen);
  },
);

test('neither the computer’s opening move nor a resignation can be undone', () => {
  expect(canUndo(open('turkish', { white: { level: 1 }, moves: ['a3-a4'] }))).toBe(false);
  expect(canUndo(afterDecision(open('turkish', { moves: ['a3-a4'] }), { winner: 'white', reason: 'resignation' }))).toBe(false);
});
