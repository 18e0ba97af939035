import { h, render } from 'preact';
import { act } from 'preact/test-utils';
import { expect, test, vi } from 'vitest';
import { Game, readPosition } from '../../core/rules';
import { useMoveInput } from './move-input';

// The hook draws nothing, so Preact needs no more of a page than this.
vi.stubGlobal('document', {});

/** White's side of a game in which Black is to move, with e4-d4 set as a premove. */
function withPremove() {
  const waiting = Game.from('turkish', undefined, ['e3-e4']);
  const root = {};
  const seat = { waiting, played: [], input: undefined, show };
  function Probe({ game, follows }) {
    const options = { variant: game.variant, position: readPosition(game.variant, game.fen), movable: 'white', premoves: true, partial: [] };
    seat.input = useMoveInput({ ...options, onMove: (move) => seat.played.push(move.notation) }, follows);
    return null;
  }
  function show(game, follows) {
    void act(() => render(h(Probe, { game, follows }), root));
  }
  show(waiting, true);
  for (const square of ['e4', 'd4']) void act(() => seat.input.tap(square));
  expect(seat.input.premove).toEqual(['e4', 'd4']);
  return seat;
}

test('a premove is played as soon as the opponent has moved, and only once', () => {
  const { waiting, played, show } = withPremove();
  expect(played).toEqual([]);
  const replied = waiting.play('a6-a5');
  show(replied, true);
  show(replied.play('e4-d4'), true);
  show(replied.play('e4-d4').play('h6-h5'), true);
  expect(played).toEqual(['e4-d4']);
});

test('a premove that the reply makes illegal is dropped', () => {
  const seat = withPremove();
  seat.show(seat.waiting.play('e6-e5'), true);
  expect(seat.played).toEqual([]);
  expect(seat.input.premove).toBeUndefined();
});

test('a takeback drops a premove', () => {
  const seat = withPremove();
  seat.show(seat.waiting.upTo(0), false);
  expect(seat.played).toEqual([]);
  expect(seat.input.premove).toBeUndefined();
});

test('a tap anywhere cancels a premove', () => {
  const seat = withPremove();
  void act(() => seat.input.tap('a5'));
  seat.show(seat.waiting.play('a6-a5'), true);
  expect(seat.played).toEqual([]);
});
