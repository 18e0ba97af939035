import { expect, test } from 'vitest';
import { PIECE_SETS, WOODS } from '../../../core/preferences/schema';
import { FRAME } from './frame';
import { paintBoard } from './paint-board';
import { paintPiece } from './paint-piece';

const SIZE = 200;
const linear = (value) => ((value / 255 + 0.055) / 1.055) ** 2.4;
const contrast = (a, b) => (Math.max(a, b) + 0.05) / (Math.min(a, b) + 0.05);

/** The mean luminance within `reach` of a point, all as shares of the picture's width. */
function luminance(pixels, x, y, reach) {
  const size = Math.sqrt(pixels.length / 4);
  const values = [];
  for (let row = Math.round((y - reach) * size); row < (y + reach) * size; row++) {
    for (let column = Math.round((x - reach) * size); column < (x + reach) * size; column++) {
      const [r, g, b] = pixels.subarray((row * size + column) * 4);
      values.push(0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b));
    }
  }
  return values.reduce((sum, value) => sum + value) / values.length;
}

function squareLuminances(wood, pattern) {
  const pixels = paintBoard(wood, pattern, SIZE);
  const centre = (index) => FRAME + ((index + 0.5) * (1 - 2 * FRAME)) / 8;
  return Array.from({ length: 64 }, (_, index) => luminance(pixels, centre(index % 8), centre(index >> 3), 0.04));
}

test.each(WOODS)('both sides of every set stand out on every square of %s', (wood) => {
  const squares = [...squareLuminances(wood, 'plain'), ...squareLuminances(wood, 'chequered')];
  for (const set of PIECE_SETS) {
    for (const side of ['white', 'black']) {
      const piece = luminance(paintPiece({ set, side, king: false, seed: 0 }, 64), 0.5, 0.46, 0.19);
      expect(Math.min(...squares.map((square) => contrast(piece, square))), `${set} ${side}`).toBeGreaterThan(1.5);
    }
  }
});

test.each(WOODS)('on %s, a1 is dark on the chequered board, and the plain one has one colour', (wood) => {
  const [a1, b1] = squareLuminances(wood, 'chequered').slice(56);
  expect(b1).toBeGreaterThan(a1 * 1.8);
  const plain = squareLuminances(wood, 'plain');
  const total = (parity) => plain.filter((_, index) => (index + (index >> 3)) % 2 === parity).reduce((sum, value) => sum + value);
  expect(total(0) / total(1)).toBeCloseTo(1, 1);
});

test('a sprite holds all of its shadow', () => {
  const pixels = paintPiece({ set: 'classic', side: 'black', king: true, seed: 0 }, 64);
  const onEdge = (index) => [0, 63].includes(index % 64) || [0, 63].includes(index >> 6);
  const edge = Array.from({ length: 64 * 64 }, (_, index) => (onEdge(index) ? pixels[index * 4 + 3] : 0));
  expect(Math.max(...edge)).toBe(0);
});
