import { settings } from '../../core/preferences/store';
import type { Piece, Variant } from '../../core/rules';
import { FRAME } from './art/frame';
import type { Pattern } from './art/materials';
import { boardImage, pieceImage, type Detail } from './art/pictures';

const PACE = { off: 0, fast: 0.6, normal: 1, slow: 1.8 };

export const prefersReducedMotion = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

/** What every duration is multiplied by; 0 means no motion. */
export function pace(): number {
  return prefersReducedMotion() ? 0 : PACE[settings.peek().animation];
}

function patternOf(variant: Variant): Pattern {
  const { pattern } = settings.value;
  if (pattern !== 'traditional') return pattern;
  return variant === 'turkish' ? 'plain' : 'chequered';
}

/** The style of an element that shows the empty board. */
export function woodStyle(variant: Variant, detail: Detail): Record<string, string | undefined> {
  const pattern = patternOf(variant);
  const joint = pattern === 'plain' ? 'rgb(48 24 8 / 0.3)' : undefined;
  return { '--frame': `${FRAME * 100}%`, '--wood': boardImage(settings.value.wood, pattern, detail), '--joint': joint };
}

/** The style of a `.board-sprite`. */
export function spriteStyle({ color, king }: Omit<Piece, 'square'>, grain: number, detail: Detail): Record<string, string | undefined> {
  return { backgroundImage: pieceImage(settings.value.pieces, color, king, grain, detail) };
}
