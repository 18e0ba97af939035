// Zobrist keys for the positions of a stored game. The rules judge each move and print two FENs for it, which is too slow
// for a whole library. These moves have been judged already, so here their pieces are only shifted.
import { seededRandom } from '../../../core/random';
import { readSetup, type Color } from '../../../core/rules';

// A square holds 0, or a colour with or without `KING`.
const COLOR_BITS: Record<Color, number> = { white: 1, black: 2 };
const KING = 4;
const CONTENTS = 8;

/** For each square and what it holds, and last for Black to move. A key has 21 + 32 bits, which a number holds exactly. */
const random = seededRandom(1);
const randomTable = (bits: number): Int32Array => Int32Array.from({ length: 64 * CONTENTS + 1 }, (_, index) => (index % CONTENTS === 0 && index < 64 * CONTENTS ? 0 : random() * 2 ** bits));
const [HIGH, LOW] = [randomTable(21), randomTable(32)];
const BLACK_TO_MOVE = 64 * CONTENTS;

const squareAt = (text: string, at: number): number => (text.charCodeAt(at) - 97 + 8 * (text.charCodeAt(at + 1) - 49)) & 63;

class Arrangement {
  constructor(
    private readonly squares = new Uint8Array(64),
    private high = 0,
    private low = 0,
  ) {}

  static from(fen: string): Arrangement {
    const { turn, pieces } = readSetup(fen);
    const arrangement = new Arrangement();
    for (const { square, color, king } of pieces) arrangement.set(squareAt(square, 0), COLOR_BITS[color] | (king ? KING : 0));
    if (turn === 'black') arrangement.toggle(BLACK_TO_MOVE);
    return arrangement;
  }

  get key(): number {
    return this.high * 2 ** 32 + (this.low >>> 0);
  }

  copy(): Arrangement {
    return new Arrangement(this.squares.slice(), this.high, this.low);
  }

  /** A line of men that slides is the same as its rear man stepping to the front. */
  play(move: string): void {
    let at = squareAt(move, 0);
    const piece = this.squares[at]!;
    this.set(at, 0);
    for (let next = 3; next < move.length; next += 3) {
      const landing = squareAt(move, next);
      if (move[next - 1] === 'x') this.clearBetween(at, landing);
      at = landing;
    }
    const crowningRow = piece & COLOR_BITS.white ? 7 : 0;
    this.set(at, at >> 3 === crowningRow ? piece | KING : piece);
    this.toggle(BLACK_TO_MOVE);
  }

  private clearBetween(from: number, to: number): void {
    const [files, rows] = [(to & 7) - (from & 7), (to >> 3) - (from >> 3)];
    const step = Math.sign(files) + 8 * Math.sign(rows);
    for (let distance = Math.max(Math.abs(files), Math.abs(rows)) - 1; distance > 0; distance--) this.set((from + distance * step) & 63, 0);
  }

  private set(square: number, content: number): void {
    this.toggle(square * CONTENTS + this.squares[square]!);
    this.toggle(square * CONTENTS + content);
    this.squares[square] = content;
  }

  private toggle(index: number): void {
    this.high ^= HIGH[index]!;
    this.low ^= LOW[index]!;
  }
}

/** Nearly all games share their start, which is then read once. */
let lastStart: { fen: string; arrangement: Arrangement } | undefined;

/** Throws a `RulesError` if the FEN is malformed. */
export const positionKey = (fen: string): number => Arrangement.from(fen).key;

/** The key of the start, and of the position after each move. The moves must be legal, with every landing square. */
export function positionKeys(startFen: string, moves: readonly string[]): Float64Array {
  if (lastStart?.fen !== startFen) lastStart = { fen: startFen, arrangement: Arrangement.from(startFen) };
  const arrangement = lastStart.arrangement.copy();
  const keys = new Float64Array(moves.length + 1);
  keys[0] = arrangement.key;
  moves.forEach((move, ply) => {
    arrangement.play(move);
    keys[ply + 1] = arrangement.key;
  });
  return keys;
}
