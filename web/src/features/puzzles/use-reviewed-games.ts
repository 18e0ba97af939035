import { useEffect, useState } from 'preact/hooks';
import type { Variant } from '../../core/rules';
import { gamesChanged } from '../../shared/saved-games/game-store';
import { loadReviewedGames, type ReviewedGame } from './mistakes';

/** Follows the saved games as they change. Undefined until they have been read. */
export function useReviewedGames(variant: Variant): ReviewedGame[] | 'unreadable' | undefined {
  const [games, setGames] = useState<ReviewedGame[] | 'unreadable' | undefined>(undefined);
  useEffect(() => {
    let wanted = true;
    void loadReviewedGames(variant)
      .catch(() => 'unreadable' as const)
      .then((found) => wanted && setGames(found));
    return () => void (wanted = false);
  }, [variant, gamesChanged.value]);
  return games;
}
