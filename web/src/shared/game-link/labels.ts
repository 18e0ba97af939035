// What a shared game and its players are called, where it gives no names.
import { fileStem } from '../../core/platform/file-name';
import { colorName, variantName, type Color } from '../../core/rules';
import type { SharedGame } from './shared-game';

export const seatName = ({ names }: SharedGame, color: Color): string => names[color] || colorName(color);

export const titleOf = ({ title, game }: SharedGame): string => title || variantName(game.variant);

/** Without an extension. */
export function fileNameOf({ title, game }: SharedGame): string {
  return fileStem(title) || game.variant;
}
