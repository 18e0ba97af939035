import { useMemo } from 'preact/hooks';
import { sideAgainstComputer } from '../../shared/game-view';
import { ratingChange } from '../../shared/match-me/rating';
import { useResults } from '../../shared/match-me/use-results';
import { recordId } from '../../shared/saved-games/entry';
import { outcomeFor, type SavedGame } from '../../shared/saved-games/saved-game';
import { t } from './messages';

/** What a finished game under Match me did to the player's rating. */
export function useRatingNote(saved: SavedGame): string | undefined {
  const id = recordId(saved.id);
  const results = useResults(Boolean(saved.white.matched || saved.black.matched));
  const change = useMemo(() => results && ratingChange(results, saved.variant, id), [results, saved.variant, id]);
  const counted = results?.find((result) => result.id === id);
  const color = sideAgainstComputer(saved);
  if (!counted || !color || !saved.result) return undefined;
  // Only a game's first result counts, and this one may have come after an undo.
  const isCounted = counted.plies === saved.moves.length && counted.outcome === outcomeFor(saved.result, color);
  if (!change || !isCounted) return t('notRated');
  return t(change.after === change.before ? 'ratingStays' : 'ratingMoved', change);
}
