import type { Wood } from '../../../core/preferences/schema';
import { seededRandom } from '../../../core/random';
import { FRAME } from './frame';
import { lightSurface } from './light';
import { BOARD_TIMBERS, STRINGING, type Pattern } from './materials';
import { ramp } from './noise';
import { blend, cutPlank, grain, illuminate, type Paint, type Plank } from './wood';

/** The frame's width, in squares like every length here. */
const RAIL = (FRAME * 8) / (1 - 2 * FRAME);
const PALE_LINE = 0.03;
const GRID_LINE = 0.011;

interface Joinery {
  pattern: Pattern;
  squares: Plank[];
  rails: Plank[];
  paleLine: Plank;
  darkLine: Plank;
  /** The width of a pixel, over which edges are blended. */
  pixel: number;
}

/** The empty board with its frame, as `size` by `size` RGBA pixels. */
export function paintBoard(wood: Wood, pattern: Pattern, size: number): Uint8ClampedArray<ArrayBuffer> {
  const joinery = cutBoard(wood, pattern, (8 + 2 * RAIL) / size);
  const pixels = new Uint8ClampedArray(size * size * 4);
  const paint: Paint = { r: 0, g: 0, b: 0 };
  for (let row = 0, at = 0; row < size; row++) {
    const y = (row + 0.5) * joinery.pixel - RAIL;
    for (let column = 0; column < size; column++, at += 4) {
      const x = (column + 0.5) * joinery.pixel - RAIL;
      if (x > 0 && x < 8 && y > 0 && y < 8) paintField(joinery, x, y, paint);
      else paintFrame(joinery, x, y, paint);
      const fromLamp = ((x - 2.4) ** 2 + (y - 1.8) ** 2) / 80;
      illuminate(paint, 1.045 - fromLamp * 0.13, 0);
      pixels[at] = paint.r;
      pixels[at + 1] = paint.g;
      pixels[at + 2] = paint.b;
      pixels[at + 3] = 255;
    }
  }
  return pixels;
}

function cutBoard(wood: Wood, pattern: Pattern, pixel: number): Joinery {
  const timbers = BOARD_TIMBERS[wood];
  const random = seededRandom(7);
  const squares = Array.from({ length: 64 }, (_, index) => {
    const chequer = (index + (index >> 3)) % 2 ? timbers.dark : timbers.light;
    return cutPlank(pattern === 'plain' ? timbers.plain : chequer, random);
  });
  const rails = Array.from({ length: 4 }, () => ({ ...cutPlank(timbers.frame, random), skew: 0.004, taper: 0.035 }));
  return { pattern, squares, rails, paleLine: cutPlank(STRINGING.pale, random), darkLine: cutPlank(STRINGING.dark, random), pixel };
}

const inlay: Paint = { r: 0, g: 0, b: 0 };

function letIn(plank: Plank, along: number, across: number, share: number, paint: Paint): void {
  if (share <= 0) return;
  grain(plank, along, across, inlay);
  blend(paint, inlay, share);
}

function paintField(joinery: Joinery, x: number, y: number, paint: Paint): void {
  const { pattern, pixel } = joinery;
  const column = Math.floor(x);
  const row = Math.floor(y);
  const u = x - column - 0.5;
  const v = y - row - 0.5;
  const plank = joinery.squares[row * 8 + column]!;
  // Turned grain catches the light differently, which would chequer the one-colour board.
  if (pattern === 'chequered' && (row + column) % 2 === 0) grain(plank, u, v, paint);
  else grain(plank, v, u, paint);

  const fromJoint = 0.5 - Math.max(Math.abs(u), Math.abs(v));
  if (pattern === 'plain') letIn(joinery.darkLine, x + y, fromJoint, ramp(GRID_LINE + pixel, GRID_LINE - pixel, fromJoint) * 0.82, paint);
  const glue = ramp(0.004 + pixel, 0, fromJoint) * 0.3;
  // The field lies a little below the frame, which shades its top and left.
  const shadow = ramp(0.11, -0.03, y) * 0.36 + ramp(0.085, -0.03, x) * 0.3 + ramp(7.96, 8.02, Math.max(x, y)) * 0.25;
  illuminate(paint, (1 - glue) * (1 - shadow), 0);
}

function paintFrame(joinery: Joinery, x: number, y: number, paint: Paint): void {
  const { pixel } = joinery;
  const outX = Math.abs(x - 4) - 4;
  const outY = Math.abs(y - 4) - 4;
  const upright = outX > outY;
  const out = upright ? outX : outY;
  const along = (upright ? y : x) - 4;
  const outwards = Math.sign((upright ? x : y) - 4);
  grain(joinery.rails[(upright ? 2 : 0) + (outwards > 0 ? 1 : 0)]!, along, out, paint);
  letIn(joinery.paleLine, along, out, ramp(0.012 - pixel, 0.012, out) * ramp(0.012 + PALE_LINE + pixel, 0.012 + PALE_LINE, out), paint);

  const innerBevel = ramp(0.06, 0.01, out) * 0.7;
  const outerBevel = ramp(RAIL - 0.1, RAIL + 0.02, out) * 1.7;
  const crown = (out / RAIL - 0.5) * 0.16;
  const slope = (innerBevel - outerBevel - crown) * outwards;
  const mitre = ramp(0.005 + pixel * 1.4, 0, Math.abs(outX - outY)) * 0.5;
  lightSurface(paint, upright ? slope : 0, upright ? 0 : slope, 0.5, 1 - mitre - ramp(RAIL - 0.025, RAIL, out) * 0.3);
}
