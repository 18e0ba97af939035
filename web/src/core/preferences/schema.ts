import * as v from 'valibot';
import { parseWithFallbacks } from '../storage/schemas';

export const SETTINGS_VERSION = 1;

export const WOODS = ['walnut', 'cherry', 'olive', 'oak'] as const;
export type Wood = (typeof WOODS)[number];
export const PIECE_SETS = ['classic', 'domed', 'lacquer'] as const;
export type PieceSet = (typeof PIECE_SETS)[number];

/** The values of each setting that is a choice. */
export const CHOICES = {
  wood: WOODS,
  /** `traditional` is the one-colour board for Turkish draughts and the chequered one for Dameo. */
  pattern: ['traditional', 'plain', 'chequered'],
  pieces: PIECE_SETS,
  animation: ['off', 'fast', 'normal', 'slow'],
  theme: ['system', 'light', 'dark'],
} as const;

const SettingsSchema = v.object({
  wood: v.fallback(v.picklist(CHOICES.wood), 'walnut'),
  pattern: v.fallback(v.picklist(CHOICES.pattern), 'traditional'),
  pieces: v.fallback(v.picklist(CHOICES.pieces), 'classic'),
  animation: v.fallback(v.picklist(CHOICES.animation), 'normal'),
  theme: v.fallback(v.picklist(CHOICES.theme), 'system'),
  coordinates: v.fallback(v.boolean(), true),
  /** Marks the legal targets and the last move. */
  moveMarks: v.fallback(v.boolean(), true),
  /** Plays the player's move when it is the only legal one. */
  autoForced: v.fallback(v.boolean(), false),
  /** Sends a move in a slow game only once the player has confirmed it. */
  confirmMoves: v.fallback(v.boolean(), true),
  volume: v.fallback(v.pipe(v.number(), v.minValue(0), v.maxValue(1)), 0.8),
  muted: v.fallback(v.boolean(), false),
  vibration: v.fallback(v.boolean(), true),
});
export type Settings = v.InferOutput<typeof SettingsSchema>;

/** The settings in a stored record or a backup. A missing or damaged value costs only itself. */
export const readSettings = (record: unknown): Settings => parseWithFallbacks(SettingsSchema, record);
