import type { Move, Piece, Square } from '../../core/rules';
import type { SoundName } from '../../core/sound';
import { distance } from './geometry';

/** A piece on screen. It keeps its `id`, and so its element and its grain, as it moves. */
export interface Sprite extends Piece {
  id: number;
  /** `taken` is jumped but still in the way; `gone` is fading out. */
  state: 'standing' | 'taken' | 'gone';
}

/** What the board is asked to show. */
export interface Stage {
  fen: string;
  pieces: readonly Piece[];
  lastMove?: Move;
  /** A capture in progress. */
  partial?: Route;
  /** What becomes of a victim before the capture ends. */
  victims: 'taken' | 'gone';
}

type Route = Pick<Move, 'path' | 'captured'>;

/** One beat of an animation: the sprites travel to these places in `ms`, and then the sound plays. */
export interface Frame {
  sprites: readonly Sprite[];
  ms: number;
  hop?: boolean;
  sound?: SoundName;
  /** Which jump of its capture this is, from 0. */
  step?: number;
}

export interface Plan {
  frames: Frame[];
  /** Whether this carries on from what was shown, rather than leaping to another position. */
  onward: boolean;
}

const SETTLE_MS = 170;
const CROWN_MS = 140;
const travelMs = (from: Square, to: Square): number => 130 + 75 * Math.sqrt(distance(from, to));

let nextId = 0;

const present = (sprites: readonly Sprite[]): Sprite[] => sprites.filter((sprite) => sprite.state !== 'gone');

/** Moves, all at once, each piece that `moves` names by its square. */
function shift(sprites: readonly Sprite[], moves: ReadonlyMap<Square, Square>): Sprite[] {
  return sprites.map((sprite) => (sprite.state === 'standing' ? { ...sprite, square: moves.get(sprite.square) ?? sprite.square } : sprite));
}

function mark(sprites: readonly Sprite[], square: Square, state: Sprite['state']): Sprite[] {
  return sprites.map((sprite) => (sprite.square === square && sprite.state === 'standing' ? { ...sprite, state } : sprite));
}

/** Where each piece of a move ends: every man of a line takes the place of the next. */
const displacements = ({ line, to }: Move): [Square, Square][] => line.map((square, index) => [square, line[index + 1] ?? to]);

/** Sprites for exactly these pieces, reusing those that stand in the right place, and then the nearest. */
function arrange(sprites: readonly Sprite[], pieces: readonly Piece[]): Sprite[] {
  const spare = new Set(present(sprites));
  const claim = (piece: Piece, fits: (sprite: Sprite) => boolean): number | undefined => {
    const candidates = [...spare].filter((sprite) => sprite.color === piece.color && fits(sprite));
    const nearest = candidates.sort((a, b) => distance(a.square, piece.square) - distance(b.square, piece.square))[0];
    if (nearest) spare.delete(nearest);
    return nearest?.id;
  };
  const inPlace = pieces.map((piece) => claim(piece, (sprite) => sprite.square === piece.square));
  const placed = pieces.map((piece, index): Sprite => {
    return { ...piece, state: 'standing', id: inPlace[index] ?? claim(piece, (sprite) => sprite.king === piece.king) ?? nextId++ };
  });
  // A steady order keeps elements from being moved in the page, which would cut their transitions short.
  return [...placed, ...[...spare].map((sprite): Sprite => ({ ...sprite, state: 'gone' }))].sort((a, b) => a.id - b.id);
}

/** The jumps of a route after the first `done`, and then a frame for the last victim's fate. */
function jumps(start: readonly Sprite[], { path, captured }: Route, done: number, victims: Stage['victims']): Frame[] {
  const frames: Frame[] = [];
  let sprites = start;
  for (let step = done; step < captured.length; step++) {
    const [from, to] = [path[step]!, path[step + 1]!];
    sprites = shift(sprites, new Map([[from, to]]));
    frames.push({ sprites, ms: travelMs(from, to) + 50, hop: true, sound: 'jump', step });
    sprites = mark(sprites, captured[step]!, victims);
  }
  return [...frames, { sprites, ms: 0 }];
}

/** How many jumps of `route` are already on screen, or undefined if what is shown is not its beginning. */
function jumpsShown(shown: Route | undefined, route: Route): number | undefined {
  if (!shown) return 0;
  return shown.path.every((square, index) => route.path[index] === square) ? shown.captured.length : undefined;
}

/** Takes a capture in progress back to its start. */
function rewind(sprites: readonly Sprite[], { partial, pieces }: Stage): readonly Sprite[] {
  return partial ? arrange(shift(sprites, new Map([[partial.path.at(-1)!, partial.path[0]!]])), pieces) : sprites;
}

function playMove(sprites: readonly Sprite[], from: Stage, to: Stage, move: Move): Frame[] {
  const done = jumpsShown(from.partial, move);
  const start = done === undefined ? rewind(sprites, from) : sprites;
  const frames: Frame[] = move.captured.length
    ? jumps(start, move, done ?? 0, to.victims)
    : [{ sprites: shift(start, new Map(displacements(move))), ms: travelMs(move.line.at(-1)!, move.to), sound: move.line.length > 1 ? 'line' : 'move' }];
  const landed = frames.at(-1)!;
  // The last victim is seen dimmed with the others before they all leave.
  if (move.captured.length && to.victims === 'taken') landed.ms = SETTLE_MS;
  const fading = landed.sprites.filter((sprite) => sprite.state === 'gone');
  const finished = [...arrange(landed.sprites, to.pieces), ...fading].sort((a, b) => a.id - b.id);
  return [...frames, move.crowns ? { sprites: finished, ms: CROWN_MS, sound: 'crown' } : { sprites: finished, ms: 0 }];
}

/** The sprites of a stage at rest, with no animation of the move that led to it. */
export function settle(sprites: readonly Sprite[], stage: Stage): readonly Sprite[] {
  const arranged = arrange(sprites, stage.pieces);
  return stage.partial ? jumps(arranged, stage.partial, 0, stage.victims).at(-1)!.sprites : arranged;
}

/** The frames that lead from one stage, shown as `shown`, to the next. */
export function plan(shown: readonly Sprite[], from: Stage, to: Stage): Plan {
  const sprites = present(shown);
  const { lastMove, partial } = to;
  if (lastMove?.before === from.fen && lastMove.after === to.fen && !partial) return { frames: playMove(sprites, from, to, lastMove), onward: true };

  const done = partial && from.fen === to.fen ? jumpsShown(from.partial, partial) : undefined;
  if (partial && done !== undefined) return { frames: jumps(sprites, partial, done, to.victims), onward: true };

  let start = rewind(sprites, from);
  if (from.lastMove?.after === from.fen && from.lastMove.before === to.fen) {
    start = shift(start, new Map(displacements(from.lastMove).map(([before, after]) => [after, before])));
  }
  return { frames: [{ sprites: settle(start, to), ms: SETTLE_MS }], onward: false };
}
