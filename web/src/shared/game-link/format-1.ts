// Version 1 of a link's contents, as docs/sharing.md lays it out. Links that were sent must open for ever, so nothing here may change.
import { readSetup, startFen, type Color, type Square, type Variant } from '../../core/rules';
import type { GameResult } from '../saved-games/saved-game';
import { BitReader, BitWriter } from './bits';
import { tidyText, type SharedGame } from './shared-game';

const VARIANTS: readonly Variant[] = ['turkish', 'dameo', 'dameo-diagonal'];
const COLORS: readonly Color[] = ['white', 'black'];
const SQUARES = [...'12345678'].flatMap((row) => [...'abcdefgh'].map((file) => (file + row) as Square));
const WIN_REASONS = ['', 'noPieces', 'blocked', 'resignation', 'timeout', 'abandonment'];
const DRAW_REASONS = ['', 'agreement', 'repetition', 'noProgress', 'onePieceEach', 'timeout', 'abandonment'];
const COUNT_BITS = 11;

export const MOST_PLIES = 2 ** COUNT_BITS - 1;

/** A link's game, before the rules have seen it. */
export type Contents = Omit<SharedGame, 'game'> & { variant: Variant; fen: string | undefined; moves: string[] };

export function pick<Value>(values: readonly Value[], index: number): Value {
  const value = values[index];
  if (value === undefined) throw new RangeError(`No value has the number ${index}.`);
  return value;
}

const readSquare = (bits: BitReader): Square => pick(SQUARES, bits.read(6));

export function writePosition(bits: BitWriter, fen: string): void {
  const { turn, pieces } = readSetup(fen);
  bits.write(COLORS.indexOf(turn), 1);
  for (const square of SQUARES) {
    const piece = pieces.find((candidate) => candidate.square === square);
    bits.flag(piece !== undefined);
    if (!piece) continue;
    bits.write(COLORS.indexOf(piece.color), 1);
    bits.flag(piece.king);
  }
}

export function readPosition(bits: BitReader): string {
  const turn = bits.flag() ? 'B' : 'W';
  const [white, black]: [string[], string[]] = [[], []];
  for (const square of SQUARES) {
    if (!bits.flag()) continue;
    const side = bits.flag() ? black : white;
    side.push(bits.flag() ? `K${square}` : square);
  }
  return `${turn}:W${white.join(',')}:B${black.join(',')}`;
}

export function writeMove(bits: BitWriter, notation: string): void {
  const [from, ...landings] = notation.split(/[-x]/).map((square) => SQUARES.indexOf(square as Square));
  const captures = notation.includes('x');
  bits.flag(captures);
  bits.write(from!, 6);
  for (const [index, square] of landings.entries()) {
    bits.write(square, 6);
    if (captures) bits.flag(index < landings.length - 1);
  }
}

export function readMove(bits: BitReader): string {
  const captures = bits.flag();
  const squares = [readSquare(bits), readSquare(bits)];
  if (!captures) return squares.join('-');
  while (bits.flag()) squares.push(readSquare(bits));
  return squares.join('x');
}

function writeResult(bits: BitWriter, result: GameResult | undefined): void {
  if (!result) return bits.write(0, 2);
  bits.write(result.winner ? 1 + COLORS.indexOf(result.winner) : 3, 2);
  bits.write(Math.max(0, (result.winner ? WIN_REASONS : DRAW_REASONS).indexOf(result.reason)), 4);
}

function readResult(bits: BitReader): GameResult | undefined {
  const kind = bits.read(2);
  if (kind === 0) return undefined;
  const winner = COLORS[kind - 1];
  return { winner, reason: (winner ? WIN_REASONS : DRAW_REASONS)[bits.read(4)] ?? '' };
}

function writeText(bits: BitWriter, text: string): void {
  const bytes = new TextEncoder().encode(tidyText(text));
  bits.flag(bytes.length > 0);
  if (bytes.length > 0) for (const byte of [bytes.length, ...bytes]) bits.write(byte, 8);
}

function readText(bits: BitReader): string {
  const bytes = Uint8Array.from({ length: bits.flag() ? bits.read(8) : 0 }, () => bits.read(8));
  return tidyText(new TextDecoder().decode(bytes));
}

/** The game has `MOST_PLIES` at most. */
export function writeContents({ game, ply, orientation, result, title, names }: SharedGame): Uint8Array {
  const bits = new BitWriter();
  bits.write(VARIANTS.indexOf(game.variant), 4);
  bits.write(COLORS.indexOf(orientation), 1);
  const isSetUp = game.startFen !== startFen(game.variant);
  bits.flag(isSetUp);
  if (isSetUp) writePosition(bits, game.startFen);
  bits.write(game.moves.length, COUNT_BITS);
  bits.write(ply, COUNT_BITS);
  for (const { notation } of game.moves) writeMove(bits, notation);
  writeResult(bits, result);
  for (const text of [title, names.white, names.black]) writeText(bits, text);
  return bits.bytes();
}

/** Throws a `RangeError` if the bytes are not of this format. */
export function readContents(bytes: Uint8Array): Contents {
  const bits = new BitReader(bytes);
  const variant = pick(VARIANTS, bits.read(4));
  const orientation = pick(COLORS, bits.read(1));
  const fen = bits.flag() ? readPosition(bits) : undefined;
  const length = bits.read(COUNT_BITS);
  const ply = bits.read(COUNT_BITS);
  const moves = Array.from({ length }, () => readMove(bits));
  const result = readResult(bits);
  const title = readText(bits);
  const names = { white: readText(bits), black: readText(bits) };
  if (ply > length || bits.left >= 8) throw new RangeError('The parts do not add up.');
  return { variant, orientation, fen, ply, moves, result, title, names };
}
