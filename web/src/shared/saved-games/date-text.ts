import { locale } from '../../core/i18n';
import { listedAt, type GameSummary } from './saved-game';

/** An imported game may give only its year, or its year and month. */
export function dateText(game: GameSummary): string {
  const formats: Intl.DateTimeFormatOptions[] = [{ year: 'numeric' }, { year: 'numeric', month: 'short' }];
  return new Date(listedAt(game)).toLocaleDateString(locale.value, formats[(game.playedOn?.length ?? 0) - 1] ?? { dateStyle: 'medium' });
}
