import { colorName, type Color } from '../../core/rules';
import { isComputer, levelAt, strengthOf, type Level } from '../../core/strength';
import { levelName } from '../../core/strength/names';
import type { GameSummary } from '../saved-games/saved-game';
import { t } from './messages';

type Seats = Pick<GameSummary, Color | 'variant'>;

/** The person's colour in a game against the computer. */
export function sideAgainstComputer({ white, black }: Seats): Color | undefined {
  if (isComputer(black)) return 'white';
  return isComputer(white) ? 'black' : undefined;
}

/** The level that the computer in this seat was set to, if it was set to one. */
export function levelOf(game: Seats, color: Color): Level | undefined {
  const strength = strengthOf(game[color], game.variant);
  return strength && !game[color].matched ? levelAt(strength) : undefined;
}

/** The name on screen. The computer goes by its level's name. */
export function playerName(game: Seats, color: Color): string {
  const level = levelOf(game, color);
  return level ? levelName(level) : recordedName(game, color);
}

/** The name in a PDN file, whose reader may not know the levels' names. An import recognises the computer by the number at its end. */
export function recordedName(game: Seats, color: Color): string {
  const { name, guest, deleted } = game[color];
  const strength = strengthOf(game[color], game.variant);
  if (strength) {
    const level = levelOf(game, color);
    return level ? t('computer', { level }) : t('computerAt', { strength });
  }
  if (!name && (guest || deleted)) return t(deleted ? 'deletedPlayer' : 'guest');
  return name || (sideAgainstComputer(game) === color ? t('you') : colorName(color));
}

export const versus = (white: string, black: string): string => t('versus', { white, black });

export function playersLine(game: Seats): string {
  return versus(playerName(game, 'white'), playerName(game, 'black'));
}

export function gameTitle(game: Seats & { name: string }): string {
  return game.name || playersLine(game);
}
