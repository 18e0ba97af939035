import type { Color } from '../../core/rules';

/** `3.` or `3…` for the move that follows `ply` others. */
export function moveNumber(ply: number, firstMover: Color, firstNumber: number): string {
  const half = ply + (firstMover === 'white' ? 0 : 1);
  return `${Math.floor(half / 2) + firstNumber}${half % 2 === 0 ? '.' : '…'}`;
}
