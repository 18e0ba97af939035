import { BATCH_SIZE } from '../../core/storage/database';
import { changeGames } from '../../shared/saved-games/game-store';
import type { GameSummary } from '../../shared/saved-games/saved-game';

const tried = new Set<string>();

/**
 * Release 1's summary of an imported game lacks the game's own date, and storing the game anew adds it. This does one
 * batch; the list is then read again, and asks for the next. A game that cannot be stored keeps the date of its import.
 */
export function dateOldImports(games: readonly GameSummary[]): void {
  const batch = games.filter(({ id, source, playedOn }) => source === 'imported' && !playedOn && !tried.has(id)).slice(0, BATCH_SIZE);
  for (const { id } of batch) tried.add(id);
  if (batch.length > 0) changeGames(batch.map(({ id }) => [id, (entry) => entry])).catch(console.error);
}
