import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Game } from '../../core/rules';
import { isOwnLiveGame } from './own-games';

/** Whether the moves pass through a game that the player is still playing against a person, in this tab or another. */
export function useIsLive(game: Game): boolean {
  const [changes, setChanges] = useState(0);
  useEffect(() => {
    const onStorage = (): void => setChanges((count) => count + 1);
    addEventListener('storage', onStorage);
    return () => removeEventListener('storage', onStorage);
  }, []);
  return useMemo(() => isOwnLiveGame(game.variant, [game.startFen, ...game.moves.map(({ after }) => after)]), [game, changes]);
}
