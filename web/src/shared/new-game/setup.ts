import { VARIANTS, type Color, type Variant } from '../../core/rules';
import { flag, isObject, oneOf, type Check } from '../../core/storage/checks';
import { readLocal, writeLocal } from '../../core/storage/local';
import { LEVELS, type Level } from '../saved-games/saved-game';

/** Minutes each, and seconds added after each move. */
export const TIME_CONTROLS = ['none', '1+0', '3+0', '3+2', '5+0', '5+3', '10+0', '10+5', '15+10', '30+0', '30+20'] as const;

/** What the new-game form asks. It is remembered, so that the next game is one tap away. */
export interface Setup {
  variant: Variant;
  opponent: 'computer' | 'friend';
  level: Level;
  color: Color | 'random';
  time: (typeof TIME_CONTROLS)[number];
  faceToFace: boolean;
}

const STORAGE_KEY = 'dama.new-game';
const DEFAULTS: Setup = { variant: 'turkish', opponent: 'computer', level: 2, color: 'white', time: 'none', faceToFace: false };
const CHECKS: Record<keyof Setup, Check> = {
  variant: oneOf(VARIANTS),
  opponent: oneOf(['computer', 'friend']),
  level: oneOf(LEVELS),
  color: oneOf(['white', 'black', 'random']),
  time: oneOf(TIME_CONTROLS),
  faceToFace: flag,
};

export function lastSetup(): Setup {
  const stored = readLocal(STORAGE_KEY);
  if (!isObject(stored)) return DEFAULTS;
  const valid = Object.entries(CHECKS).filter(([name, check]) => check(stored[name]));
  return { ...DEFAULTS, ...Object.fromEntries(valid.map(([name]) => [name, stored[name]])) };
}

export function rememberSetup(setup: Setup): void {
  writeLocal(STORAGE_KEY, { format: 1, ...setup });
}

export function timeControl(time: Setup['time']): { minutes: number; seconds: number } | undefined {
  const [minutes = 0, seconds = 0] = time.split('+').map(Number);
  return time === 'none' ? undefined : { minutes, seconds };
}
