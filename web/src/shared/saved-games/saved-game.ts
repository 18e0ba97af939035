import { VARIANTS, type Color, type Square, type Variant } from '../../core/rules';
import { count, flag, listOf, moment, oneOf, optional, shape, text, type Check } from '../../core/storage/checks';
import { newId } from '../../core/storage/database';

export const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8] as const;
export type Level = (typeof LEVELS)[number];

/** The computer if it has a level, otherwise a person. */
export interface Player {
  name?: string;
  level?: Level;
}

export interface GameResult {
  /** Absent for a draw. */
  winner?: Color;
  /** One of the reasons in `game-view/result-text.ts`; any other is shown as a bare result. */
  reason: string;
}

export interface SavedClock {
  initialMs: number;
  incrementMs: number;
  /** What the mover had left after each ply, undone ones included. */
  afterPlyMs: number[];
  /** How long the side to move has been thinking. */
  spentMs: number;
}

const SOURCES = ['local', 'online', 'nearby', 'imported'] as const;

/** What the list of saved games needs to know. */
export interface GameSummary {
  id: string;
  name: string;
  /** Only `local` games can be played on; the others are for replay. */
  source: (typeof SOURCES)[number];
  variant: Variant;
  white: Player;
  black: Player;
  /** The position after the last move. */
  fen: string;
  plies: number;
  result?: GameResult;
  usedUndo: boolean;
  usedHint: boolean;
  updatedAt: number;
}

/** The stored format of a game, described in docs/storage.md. */
export interface SavedGame extends Omit<GameSummary, 'plies'> {
  format: 1;
  createdAt: number;
  startFen: string;
  moves: string[];
  /** Moves that Redo would play, in order. */
  undone: string[];
  /** The squares of a capture that is half entered. */
  partial: Square[];
  /** The side at the bottom of the screen. */
  orientation: Color;
  faceToFace: boolean;
  clock?: SavedClock;
  /** An imported game in full, with its tags, comments and variations. */
  pdn?: string;
  /** The coach's review, in a format of its own. Dropped when the moves change. */
  review?: unknown;
  /** Who saved the play last, and how many saves there have been: this keeps tabs apart. */
  writer: string;
  revision: number;
}

export const isColor: Check = oneOf(['white', 'black']);
const isPlayer = shape<Player>({ name: optional(text), level: optional(oneOf(LEVELS)) });

const SHARED_FIELDS = {
  id: text,
  name: text,
  source: oneOf(SOURCES),
  variant: oneOf(VARIANTS),
  white: isPlayer,
  black: isPlayer,
  fen: text,
  result: optional(shape<GameResult>({ winner: optional(isColor), reason: text })),
  usedUndo: flag,
  usedHint: flag,
  updatedAt: moment,
};

export const isSummary = shape<GameSummary>({ ...SHARED_FIELDS, plies: count });

export const isSavedGame = shape<SavedGame>({
  ...SHARED_FIELDS,
  format: oneOf([1]),
  createdAt: moment,
  startFen: text,
  moves: listOf(text),
  undone: listOf(text),
  partial: listOf(text),
  orientation: isColor,
  faceToFace: flag,
  clock: optional(
    shape<SavedClock>({ initialMs: count, incrementMs: count, afterPlyMs: listOf(count), spentMs: count }),
  ),
  pdn: optional(text),
  review: () => true,
  writer: text,
  revision: count,
});

/** A record with every field that is not given at its default. */
export function newSavedGame(fields: Pick<SavedGame, 'variant' | 'startFen'> & Partial<SavedGame>): SavedGame {
  const now = Date.now();
  return {
    format: 1,
    id: newId(),
    name: '',
    source: 'local',
    white: {},
    black: {},
    fen: fields.startFen,
    moves: [],
    undone: [],
    partial: [],
    orientation: 'white',
    faceToFace: false,
    usedUndo: false,
    usedHint: false,
    createdAt: now,
    updatedAt: now,
    writer: '',
    revision: 0,
    ...fields,
  };
}

export function outcomeFor({ winner }: GameResult, color: Color): 'win' | 'draw' | 'loss' {
  if (!winner) return 'draw';
  return winner === color ? 'win' : 'loss';
}

export function isResumable(game: Pick<GameSummary, 'source' | 'result'>): boolean {
  return game.source === 'local' && !game.result;
}

/** Only resumable games have `resumableAt`, so its index holds nothing else. */
export function summarise(game: SavedGame): GameSummary & { resumableAt?: number } {
  const { id, name, source, variant, white, black, fen, result, usedUndo, usedHint, updatedAt } = game;
  const summary = { id, name, source, variant, white, black, fen, result, usedUndo, usedHint, updatedAt };
  return { ...summary, plies: game.moves.length, resumableAt: isResumable(game) ? updatedAt : undefined };
}

/** Whether `game` is `earlier` with no or more moves played. */
export function continues(game: SavedGame, earlier: SavedGame): boolean {
  return game.startFen === earlier.startFen && earlier.moves.every((move, ply) => move === game.moves[ply]);
}
