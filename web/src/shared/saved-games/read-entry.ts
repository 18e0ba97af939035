import { withCounted, withResult } from './changes';
import { arrange, emptyEntry, readViews, type Entry } from './entry';
import { fromFormat1 } from './format-1';
import { isResultRecord } from './result-record';
import { isStoredGame } from './stored-game';

/** What the stores hold under one id. Any of it may be missing, damaged or of format 1. */
export interface Rows {
  game: unknown;
  views: unknown;
  result: unknown;
}

export interface ReadEntry extends Entry {
  /** The stored game, if it cannot be read. */
  damaged?: unknown;
}

export function readEntry(id: string, { game, views, result }: Rows): ReadEntry {
  if (isStoredGame(game)) return arrange({ record: game, views: readViews((views as { views?: unknown } | undefined)?.views) });
  const old = fromFormat1(game, 'onDevice');
  // Format 1 kept a result apart from its game, and a reset left no trace but a finished live game without one.
  const entry = withResult(old ?? emptyEntry(id), isResultRecord(result) ? result : undefined);
  const wasReset = !entry.record.result && entry.record.versions.some(({ source, result }) => result && (source === 'online' || source === 'nearby'));
  return { ...(wasReset ? withCounted(entry, false, 0) : entry), damaged: old ? undefined : game };
}
