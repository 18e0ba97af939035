import * as v from 'valibot';
import { VARIANTS, type Color, type Square } from '../../core/rules';
import { newId } from '../../core/storage/database';
import { ColorSchema, NonNegative, Timestamp } from '../../core/storage/schemas';

export const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8] as const;
export type Level = (typeof LEVELS)[number];

/** The computer if it has a level, otherwise a person. */
const PlayerSchema = v.object({ name: v.optional(v.string()), level: v.optional(v.picklist(LEVELS)) });
export type Player = v.InferOutput<typeof PlayerSchema>;

const GameResultSchema = v.object({
  /** Absent for a draw. */
  winner: v.optional(ColorSchema),
  /** One of the reasons in `game-view/result-text.ts`; any other is shown as a bare result. */
  reason: v.string(),
});
export type GameResult = v.InferOutput<typeof GameResultSchema>;

const SavedClockSchema = v.object({
  initialMs: NonNegative,
  incrementMs: NonNegative,
  /** What the mover had left after each ply, undone ones included. */
  afterPlyMs: v.array(NonNegative),
  /** How long the side to move has been thinking. */
  spentMs: NonNegative,
  /** `spentMs` at each Undo that Redo can still reverse, the latest last. */
  undoneSpentMs: v.optional(v.array(NonNegative)),
});
export type SavedClock = v.InferOutput<typeof SavedClockSchema>;

const SOURCES = ['local', 'online', 'nearby', 'imported'] as const;

/** What the list of saved games needs to know. */
const GameSummarySchema = v.object({
  id: v.string(),
  name: v.string(),
  /** Only `local` games can be played on; the others are for replay. */
  source: v.picklist(SOURCES),
  variant: v.picklist(VARIANTS),
  white: PlayerSchema,
  black: PlayerSchema,
  /** The position after the last move. */
  fen: v.string(),
  plies: NonNegative,
  result: v.optional(GameResultSchema),
  usedUndo: v.boolean(),
  usedHint: v.boolean(),
  updatedAt: Timestamp,
});
export type GameSummary = v.InferOutput<typeof GameSummarySchema>;

/** The stored format of a game, described in docs/storage.md. */
export const SavedGameSchema = v.object({
  ...v.omit(GameSummarySchema, ['plies']).entries,
  format: v.literal(1),
  createdAt: Timestamp,
  startFen: v.string(),
  moves: v.array(v.string()),
  /** Moves that Redo would play, in order. */
  undone: v.array(v.string()),
  /** The squares of a capture that is half entered. */
  partial: v.array(v.string() as v.GenericSchema<Square>),
  /** The side at the bottom of the screen. */
  orientation: ColorSchema,
  faceToFace: v.boolean(),
  clock: v.optional(SavedClockSchema),
  /** An imported game in full, with its tags, comments and variations. */
  pdn: v.optional(v.string()),
  /** The coach's review, in a format of its own. Dropped when the moves change. */
  review: v.optional(v.unknown()),
  /** Who saved the play last, and how many saves there have been: this keeps tabs apart. */
  writer: v.string(),
  revision: NonNegative,
});
export type SavedGame = v.InferOutput<typeof SavedGameSchema>;

export const isSummary = (value: unknown): value is GameSummary => v.is(GameSummarySchema, value);
export const isSavedGame = (value: unknown): value is SavedGame => v.is(SavedGameSchema, value);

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
