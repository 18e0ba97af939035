import * as v from 'valibot';
import { VARIANTS } from '../../core/rules';
import { readLocal, writeLocal } from '../../core/storage/local';
import { parseWithFallbacks } from '../../core/storage/schemas';
import { LEVELS } from '../saved-games/saved-game';

/** Minutes each, and seconds added after each move. */
export const TIME_CONTROLS = ['none', '1+0', '3+0', '3+2', '5+0', '5+3', '10+0', '10+5', '15+10', '30+0', '30+20'] as const;

/** What the new-game form asks. It is remembered, so that the next game is one tap away. */
const SetupSchema = v.object({
  variant: v.fallback(v.picklist(VARIANTS), 'turkish'),
  opponent: v.fallback(v.picklist(['computer', 'friend']), 'computer'),
  level: v.fallback(v.picklist(LEVELS), 2),
  color: v.fallback(v.picklist(['white', 'black', 'random']), 'white'),
  time: v.fallback(v.picklist(TIME_CONTROLS), 'none'),
  faceToFace: v.fallback(v.boolean(), false),
});
export type Setup = v.InferOutput<typeof SetupSchema>;

const STORAGE_KEY = 'dama.new-game';

/** A missing or damaged field costs only itself. */
export const lastSetup = (): Setup => parseWithFallbacks(SetupSchema, readLocal(STORAGE_KEY));

export function rememberSetup(setup: Setup): void {
  writeLocal(STORAGE_KEY, { format: 1, ...setup });
}

export function timeControl(time: Setup['time']): { minutes: number; seconds: number } | undefined {
  const [minutes = 0, seconds = 0] = time.split('+').map(Number);
  return time === 'none' ? undefined : { minutes, seconds };
}
