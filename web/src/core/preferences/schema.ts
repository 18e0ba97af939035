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

export type Settings = { [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] } & {
  coordinates: boolean;
  /** Marks the legal targets and the last move. */
  moveMarks: boolean;
  /** Plays the player's move when it is the only legal one. */
  autoForced: boolean;
  /** From 0 to 1. */
  volume: number;
  muted: boolean;
  vibration: boolean;
};

export const DEFAULT_SETTINGS: Settings = {
  wood: 'walnut',
  pattern: 'traditional',
  pieces: 'classic',
  animation: 'normal',
  theme: 'system',
  coordinates: true,
  moveMarks: true,
  autoForced: false,
  volume: 0.8,
  muted: false,
  vibration: true,
};

function isValid(name: string, value: unknown): boolean {
  if (name in CHOICES) return (CHOICES[name as keyof typeof CHOICES] as readonly unknown[]).includes(value);
  if (name === 'volume') return typeof value === 'number' && value >= 0 && value <= 1;
  return typeof value === 'boolean';
}

/** The settings in a stored record or a backup. A missing or damaged value costs only itself. */
export function readSettings(record: unknown): Settings {
  const stored: Record<string, unknown> = typeof record === 'object' ? { ...record } : {};
  const entries = Object.entries(DEFAULT_SETTINGS).map(([name, fallback]) => [name, isValid(name, stored[name]) ? stored[name] : fallback]);
  return Object.fromEntries(entries) as Settings;
}
