// A position plays alike on the other wing, and with the colours exchanged.

export interface Symmetry {
  otherWing: boolean;
  otherColor: boolean;
}

export const SYMMETRIES: readonly Symmetry[] = [
  { otherWing: false, otherColor: false },
  { otherWing: true, otherColor: true },
  { otherWing: true, otherColor: false },
  { otherWing: false, otherColor: true },
];

const FILES = 'abcdefgh';

/** Moves every square that the text names. */
export function reflectSquares(text: string, { otherWing, otherColor }: Symmetry): string {
  return text.replace(/([a-h])([1-8])/g, (_, file: string, row: string) => `${otherWing ? FILES[7 - FILES.indexOf(file)] : file}${otherColor ? 9 - Number(row) : row}`);
}

/** White must be to move. */
export function reflectFen(fen: string, symmetry: Symmetry): string {
  const [, white = '', black = ''] = reflectSquares(fen, symmetry).split(':');
  return symmetry.otherColor ? `B:W${black.slice(1)}:B${white.slice(1)}` : `W:${white}:${black}`;
}
