import { toSavedGame } from '../../shared/remote-game/record';
import type { LiveState } from '../../shared/remote-game/state';
import { loadGame, putGames } from '../../shared/saved-games/games';

let lastSave: Promise<unknown> = Promise.resolve();

/** No server keeps a nearby game, so each device saves it after every move. Saves happen in order. */
export function saveProgress(state: LiveState): Promise<void> {
  const save = async (): Promise<void> => {
    const game = toSavedGame('nearby', state);
    const stored = await loadGame(game.id);
    if (typeof stored === 'string') await putGames([game]);
    else if (!stored.result) await putGames([{ ...game, name: stored.name }]);
  };
  const saved = lastSave.then(save);
  lastSave = saved.catch(() => undefined);
  return saved;
}
