import type { Color, Game } from '../../core/rules';
import type { GameResult } from '../saved-games/saved-game';

/** All that a link or a picture tells of a game. A bare position is a game without moves. */
export interface SharedGame {
  game: Game;
  /** How many moves lead to the position that is shown. */
  ply: number;
  /** The side at the bottom. */
  orientation: Color;
  result: GameResult | undefined;
  /** Empty where there is none, as is each name. */
  title: string;
  names: Record<Color, string>;
}

/** In characters. Four bytes for each still fit the link's one byte of length. */
const LONGEST_TEXT = 60;

/** A name as one short line, without what could reorder the text around it or pile up over it. */
export function tidyText(text: string, longest = LONGEST_TEXT): string {
  const line = text.replaceAll(/[\p{Cs}\u202A-\u202E\u2066-\u2069]/gu, '').replaceAll(/[\p{Cc}\s]+/gu, ' ');
  const characters = [...line.replaceAll(/(\p{M}{4})\p{M}+/gu, '$1').trim()];
  return characters.length > longest ? `${characters.slice(0, longest - 1).join('')}…` : characters.join('');
}
