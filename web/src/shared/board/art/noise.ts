import { seededRandom } from '../../../core/random';

const SIDE = 256;
const MASK = SIDE - 1;

const latticeRandom = seededRandom(1);
const LATTICE = Float32Array.from({ length: SIDE * SIDE }, () => latticeRandom() * 2 - 1);

/** Smooth value noise in [-1, 1], with features about one unit across. */
export function noise(x: number, y: number): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const fx = x - column;
  const fy = y - row;
  const sx = fx * fx * (3 - 2 * fx);
  const sy = fy * fy * (3 - 2 * fy);
  const left = column & MASK;
  const right = (column + 1) & MASK;
  const top = (row & MASK) * SIDE;
  const bottom = ((row + 1) & MASK) * SIDE;
  const upper = mix(LATTICE[top + left]!, LATTICE[top + right]!, sx);
  const lower = mix(LATTICE[bottom + left]!, LATTICE[bottom + right]!, sx);
  return mix(upper, lower, sy);
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** 0 at `from`, 1 at `to`, and a smooth curve between; `from` may be the larger. */
export function ramp(from: number, to: number, value: number): number {
  const t = (value - from) / (to - from);
  return t <= 0 ? 0 : t >= 1 ? 1 : t * t * (3 - 2 * t);
}
