import { colorName, type Color } from '../../core/rules';
import type { GameSummary } from '../saved-games/saved-game';
import { t } from './messages';

type Seats = Pick<GameSummary, Color>;

/** The person's colour in a game against the computer. */
export function sideAgainstComputer({ white, black }: Seats): Color | undefined {
  if (black.level) return 'white';
  return white.level && 'black';
}

export function playerName(game: Seats, color: Color): string {
  const { name, level, guest, deleted } = game[color];
  if (level) return t('computer', { level });
  if (!name && (guest || deleted)) return t(deleted ? 'deletedPlayer' : 'guest');
  return name || (sideAgainstComputer(game) === color ? t('you') : colorName(color));
}

export function playersLine(game: Seats): string {
  return t('versus', { white: playerName(game, 'white'), black: playerName(game, 'black') });
}

export function gameTitle(game: Seats & { name: string }): string {
  return game.name || playersLine(game);
}
