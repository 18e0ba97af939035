import * as v from 'valibot';
import { expect, test } from 'vitest';
import { seededRandom } from '../../core/random';
import { legalMoves, readMove, startFen, VARIANTS } from '../../core/rules';
import { newSavedGame, SavedGameSchema } from '../../shared/saved-games/saved-game';
import { remainingMs } from './clock';
import { afterDecision, afterHint, afterMove, afterRedo, afterUndo, canRedo, canUndo, isPerson, openState, restOfMove, withFields } from './state';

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

const think = (state, ms) => withFields(state, { clock: { ...state.saved.clock, spentMs: state.saved.clock.spentMs + ms } });
const timesLeft = ({ saved, game }) => ['white', 'black'].map((color) => remainingMs(saved.clock, saved.moves.length, game.turn === color));
const timed = (fields = {}) => open('turkish', { clock: { initialMs: 180_000, incrementMs: 2000, afterPlyMs: [], spentMs: 0 }, ...fields });

test.each(['white', 'black', 'nobody'])('with the computer as %s, undo and redo leave both clocks as they were, wherever they are pressed', (computer) => {
  const random = seededRandom(11);
  let state = timed({ [computer]: { level: 1 } });
  for (let step = 0; step < 300 && !state.saved.result; step++) {
    if (state.saved.moves.length > 0) state = think(state, Math.floor(random() * 1000));
    if (canUndo(state)) expect(timesLeft(afterRedo(afterUndo(state)))).toEqual(timesLeft(state));
    const moves = legalMoves('turkish', state.game.fen);
    const choice = random();
    if (choice < 0.3 && canUndo(state)) state = afterUndo(state);
    else if (choice < 0.6 && canRedo(state)) state = afterRedo(state);
    else state = afterMove(state, moves[Math.floor(random() * moves.length)]);
    expect(v.is(SavedGameSchema, JSON.parse(JSON.stringify(state.saved)))).toBe(true);
  }
});

test('thinking between undo and redo is charged too, but redo never loses on time', () => {
  const state = think(afterMove(think(afterMove(timed(), 'a3-a4'), 10_000), 'h6-h5'), 20_000);
  expect(timesLeft(state)).toEqual([160_000, 172_000]);
  expect(timesLeft(afterRedo(think(afterUndo(state), 30_000)))).toEqual([160_000, 142_000]);
  expect(timesLeft(afterMove(think(afterUndo(state), 30_000), 'h6-h5'))).toEqual([160_000, 142_000]);
  const twiceBack = afterUndo(afterUndo(afterMove(think(state, 150_000), 'b3-b4')));
  expect(timesLeft(afterRedo(afterRedo(twiceBack)))[0]).toBe(12_000);
  expect(timesLeft(afterRedo(think(afterRedo(twiceBack), 100_000)))[0]).toBe(5000);
});

test('a forced move in the undone line keeps the moves after it, and another move drops them', () => {
  const line = { moves: ['e3-e4', 'e6-e5'], undone: ['e4xe6xe8', 'a6-a5', 'a3-a4', 'h6-h5'] };
  expect(afterMove(open('turkish', line), 'e4xe6xe8').saved.undone).toEqual(['a6-a5', 'a3-a4', 'h6-h5']);
  expect(afterMove(open('turkish', { ...line, black: { level: 1 } }), 'e4xe6xe8').saved.undone).toEqual(['a3-a4', 'h6-h5']);
  expect(afterMove(open('turkish', { undone: line.moves }), 'a3-a4').saved.undone).toEqual([]);
});

test('in mid-capture, undo takes back only the jumps, even of the first move', () => {
  const state = open('turkish', { moves: ['e3-e4', 'e6-e5'], partial: ['e4', 'e6'] });
  expect(afterUndo(state).saved).toEqual({ ...state.saved, partial: [] });
  expect(canUndo(open('turkish', { startFen: state.game.fen, partial: ['e4', 'e6'] }))).toBe(true);
});

test('in mid-capture, a hint goes on from where the piece stands, or takes it back to its start', () => {
  const state = open('turkish', { startFen: 'W:Wb2,g2:Bb3,b5,g3,g5', partial: ['b2', 'b4'] });
  const hinted = (notation: string) => {
    const move = readMove('turkish', state.game.fen, notation);
    const after = afterHint(state, move);
    return [after.saved.partial, restOfMove(after, move)];
  };
  expect(hinted('b2xb4xb6')).toEqual([['b2', 'b4'], ['b4', 'b6']]);
  expect(hinted('g2xg4xg6')).toEqual([[], ['g2', 'g4', 'g6']]);
});
