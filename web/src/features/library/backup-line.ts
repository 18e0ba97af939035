import { withResult } from '../../shared/saved-games/changes';
import { arrange, emptyEntry, readViews, recordId, type Entry } from '../../shared/saved-games/entry';
import { fromFormat1 } from '../../shared/saved-games/format-1';
import { isResultRecord } from '../../shared/saved-games/result-record';
import { isStoredGame } from '../../shared/saved-games/stored-game';

export const entryLine = ({ record, views }: Entry): Record<string, unknown> => ({ game: record, views });

/** The game on a line of a backup. Version 1 had one line for a game, and another for its result. */
export function lineEntry({ game, views, result }: Record<string, unknown>): Entry | undefined {
  if (isStoredGame(game) && game.id === recordId(game.id)) {
    const ownViews = readViews(views).filter(({ id }, index, all) => recordId(id) === game.id && all.findIndex((view) => view.id === id) === index);
    return arrange({ record: game, views: ownViews });
  }
  return isResultRecord(result) ? withResult(emptyEntry(recordId(result.id)), result) : fromFormat1(game, 'inFile');
}
