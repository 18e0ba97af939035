import * as v from 'valibot';
import { VARIANTS, type Color, type Square } from '../../core/rules';
import { newId } from '../../core/storage/database';
import { ColorSchema, NonNegative, Timestamp } from '../../core/storage/schemas';
import { ComputerSchema } from '../../core/strength';

/** The computer if it has a strength, otherwise a person. */
const PlayerSchema = v.object({
  name: v.optional(v.string()),
  ...ComputerSchema.entries,
  /** Why a player of a live game has no name. */
  guest: v.optional(v.boolean()),
  deleted: v.optional(v.boolean()),
});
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
  /** Also set by analysing or reviewing the game before it ended. */
  usedHint: v.boolean(),
  /** The opponent in a live game took a move back. */
  allowedUndo: v.optional(v.boolean()),
  updatedAt: Timestamp,
  /** An imported game's own date, as far as it is known: year, month and day, or nothing. */
  playedOn: v.optional(v.array(NonNegative)),
  /** Set where a game was continued in several ways, each of which is listed. */
  version: v.optional(v.object({ number: NonNegative, of: NonNegative })),
});
export type GameSummary = v.InferOutput<typeof GameSummarySchema>;

/** A game as the screens use it: one version of its record, with this device's view of it. */
export const SavedGameSchema = v.object({
  ...v.omit(GameSummarySchema, ['plies', 'playedOn']).entries,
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
  /** Who saved the play last, and that writer's count of saves. Together they name the version. */
  writer: v.string(),
  revision: NonNegative,
});
export type SavedGame = v.InferOutput<typeof SavedGameSchema>;

export const isSummary = (value: unknown): value is GameSummary => v.is(GameSummarySchema, value);

/** A game with every field that is not given at its default. */
export function newSavedGame(fields: Pick<SavedGame, 'variant' | 'startFen'> & Partial<SavedGame>): SavedGame {
  const now = Date.now();
  return {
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

/** The year, month and day of a PDN's date, up to the first that is not known. */
function dateIn(pdn: string): number[] {
  const parts = /^\[Date "(.*)"\]$/im.exec(pdn)?.[1]?.trim().split(/[./-]/) ?? [];
  const [year = 0, month = 0, day = 0] = (parts.at(-1)?.length === 4 ? parts.reverse() : parts).map((part) => (/^\d+$/.test(part) ? Number(part) : 0));
  if (year < 1000 || year > 9999) return [];
  if (month < 1 || month > 12) return [year];
  return new Date(year, month - 1, day).getDate() === day ? [year, month, day] : [year, month];
}

/** Only resumable games have `resumableAt`, so its index holds nothing else. */
export function summarise(game: SavedGame): GameSummary & { resumableAt?: number } {
  const { id, name, source, variant, white, black, fen, result, usedUndo, usedHint, allowedUndo, updatedAt, version } = game;
  const summary = { id, name, source, variant, white, black, fen, result, usedUndo, usedHint, allowedUndo, updatedAt, version };
  const playedOn = source === 'imported' ? dateIn(game.pdn ?? '') : undefined;
  return { ...summary, plies: game.moves.length, playedOn, resumableAt: isResumable(game) ? updatedAt : undefined };
}

/** The time that a game is listed under. */
export function listedAt({ playedOn: [year, month = 1, day = 1] = [], updatedAt }: GameSummary): number {
  return year === undefined ? updatedAt : new Date(year, month - 1, day, 12).getTime();
}

export const startsWith = (moves: readonly string[], first: readonly string[]): boolean => first.every((move, ply) => move === moves[ply]);
