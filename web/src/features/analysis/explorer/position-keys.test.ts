import { expect, test } from 'vitest';
import { seededRandom } from '../../../core/random';
import { Game, legalMoves, VARIANTS, type Variant } from '../../../core/rules';
import { positionKey, positionKeys } from './position-keys';

function randomGame(variant: Variant, random: () => number): Game {
  let game = Game.from(variant);
  while (!game.outcome) {
    const moves = legalMoves(variant, game.fen);
    game = game.play(moves[Math.floor(random() * moves.length)]!);
  }
  return game;
}

test.each(VARIANTS)('in random games of %s, each key is that of the position that the rules reach, and of no other', (variant) => {
  const random = seededRandom(18);
  const games = Array.from({ length: 30 }, () => randomGame(variant, random));
  const fens = games.flatMap(({ startFen, moves }) => [startFen, ...moves.map(({ after }) => after)]);
  const keys = games.flatMap(({ startFen, moves }) => [...positionKeys(startFen, moves.map(({ notation }) => notation))]);
  expect(keys).toEqual(fens.map(positionKey));
  expect(new Set(keys).size).toBe(new Set(fens).size);
  expect(games.some(({ moves }) => moves.some(({ crowns }) => crowns))).toBe(true);
});

test.each([
  ['a king that ends where it began', 'turkish', 'W:WKa2:Bb2,a3,c3,b4', 'a2xa4xc4xc2xa2'],
  ['a man that only passes the far row', 'dameo', 'W:Wc6:Bc7,d8,e7,h5', 'c6xc8xe8xe6'],
  ['a line whose front man is crowned', 'dameo', 'W:Wc5,c6,c7:Bh5', 'c5-c8'],
  ['a diagonal capture by Black', 'dameo-diagonal', 'B:Wb2,h3:Bc3', 'c3xa1'],
] as const)('%s', (_, variant, fen, move) => {
  expect(positionKeys(fen, [move])[1]).toBe(positionKey(Game.from(variant, fen, [move]).fen));
});

test('the side to move and a crown each change the key', () => {
  expect(new Set(['W:Wa2:Bh7', 'B:Wa2:Bh7', 'W:WKa2:Bh7', 'W:Wa2:BKh7'].map(positionKey)).size).toBe(4);
});
