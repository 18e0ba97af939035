import { colorName, type Color } from '../../core/rules';
import { isComputer, levelAt, strengthOf } from '../../core/strength';
import type { GameSummary } from '../saved-games/saved-game';
import { t } from './messages';

type Seats = Pick<GameSummary, Color | 'variant'>;

/** The person's colour in a game against the computer. */
export function sideAgainstComputer({ white, black }: Seats): Color | undefined {
  if (isComputer(black)) return 'white';
  return isComputer(white) ? 'black' : undefined;
}

export function playerName(game: Seats, color: Color): string {
  const { name, matched, guest, deleted } = game[color];
  const strength = strengthOf(game[color], game.variant);
  if (strength) {
    const level = matched ? undefined : levelAt(strength);
    return level ? t('computer', { level }) : t('computerAt', { strength });
  }
  if (!name && (guest || deleted)) return t(deleted ? 'deletedPlayer' : 'guest');
  return name || (sideAgainstComputer(game) === color ? t('you') : colorName(color));
}

export function playersLine(game: Seats): string {
  return t('versus', { white: playerName(game, 'white'), black: playerName(game, 'black') });
}

export function gameTitle(game: Seats & { name: string }): string {
  return game.name || playersLine(game);
}
