import * as v from 'valibot';
import { BATCH_SIZE, readBatches } from '../../core/storage/database';
import { changeGames } from '../../shared/saved-games/game-store';
import { flushJournal } from '../../shared/saved-games/journal';
import { addResults, isResultRecord } from '../../shared/saved-games/results';
import { continues, isSavedGame, type SavedGame } from '../../shared/saved-games/saved-game';

const FORMAT = 1;
/** A line longer than this, far beyond the largest game, means that the file is not a backup. */
const LONGEST_LINE = 80_000_000;

/** A feature's share of a backup, beside the games and statistics. */
export interface BackupSection {
  /** The section's name in the file, which must never change. */
  name: string;
  /** Any JSON value, or `undefined` when there is nothing to keep. */
  read: () => unknown;
  /** The value comes from a user's file: check it. The page reloads after a restore. */
  restore: (value: unknown) => void | Promise<void>;
}

const line = (value: unknown): string => `${JSON.stringify(value)}\n`;

/** One JSON value a line, so that damage to the file costs only the lines that it touches. */
export async function createBackup(sections: readonly BackupSection[]): Promise<Blob> {
  const uncommitted = await flushJournal();
  const parts: BlobPart[] = [line({ damaBackup: FORMAT, createdAt: Date.now() })];
  for (const [store, field] of [['games', 'game'], ['results', 'result']] as const) {
    for await (const batch of readBatches(store)) {
      parts.push(new Blob(batch.map((record) => line({ [field]: record }))));
    }
  }
  parts.push(...uncommitted.map((game) => line({ game })));
  for (const section of sections) {
    const value = await section.read();
    if (value !== undefined) parts.push(line({ section: section.name, value }));
  }
  parts.push(line({ end: true }));
  return new Blob(parts, { type: 'application/x-ndjson' });
}

/** Any object. Each kind of line has a check of its own. */
const LineSchema = v.record(v.string(), v.unknown());
const HeaderSchema = v.object({ damaBackup: v.number() });

function parseLine(text: string): Record<string, unknown> {
  try {
    return v.parse(LineSchema, JSON.parse(text));
  } catch {
    return {};
  }
}

async function* readLines(file: Blob, onProgress: (fraction: number) => void): AsyncGenerator<string[]> {
  const chunkSize = 1 << 20;
  const decoder = new TextDecoder();
  let rest = '';
  for (let offset = 0; offset < file.size && rest.length < LONGEST_LINE; offset += chunkSize) {
    const bytes = await file.slice(offset, offset + chunkSize).arrayBuffer();
    const lines = (rest + decoder.decode(bytes, { stream: true })).split(/[\r\n]/);
    rest = lines.pop() ?? '';
    for (let first = 0; first < lines.length; first += BATCH_SIZE) yield lines.slice(first, first + BATCH_SIZE);
    onProgress(Math.min(1, (offset + chunkSize) / file.size));
  }
  yield [rest];
}

/** Never loses a move: of two versions of a game it keeps the longer, or both if they part ways. */
function mergeGames(games: readonly SavedGame[]): Promise<void> {
  return changeGames(async (store) => {
    for (const game of games) {
      const stored = await store.get(game.id);
      if (!isSavedGame(stored)) store.put(game);
      else if (continues(game, stored) && (game.moves.length > stored.moves.length || game.updatedAt > stored.updatedAt)) {
        store.put({ ...game, name: stored.name || game.name });
      } else if (!continues(stored, game)) {
        const id = `${game.id}-${game.writer}-${game.revision}`;
        if (!isSavedGame(await store.get(id))) store.put({ ...game, id });
      }
    }
  });
}

export interface RestoreReport {
  games: number;
  results: number;
  /** Lines that could not be read. */
  damaged: number;
  cutShort: boolean;
}

/** Adds a backup to what the device has. Restoring the same file twice changes nothing more. */
export async function restoreBackup(
  file: Blob,
  sections: readonly BackupSection[],
  onProgress: (fraction: number) => void,
): Promise<RestoreReport | 'not-a-backup' | 'too-new'> {
  const [firstLine = ''] = (await file.slice(0, 1024).text()).trimStart().split(/[\r\n]/);
  const header = parseLine(firstLine);
  if (!v.is(HeaderSchema, header)) return 'not-a-backup';
  if (header.damaBackup > FORMAT) return 'too-new';

  await flushJournal();
  const report: RestoreReport = { games: 0, results: 0, damaged: 0, cutShort: true };
  for await (const lines of readLines(file, onProgress)) {
    const entries = lines.filter((text) => text.trim()).map(parseLine);
    const games = entries.map((entry) => entry.game).filter(isSavedGame);
    const results = entries.map((entry) => entry.result).filter(isResultRecord);
    await mergeGames(games);
    await addResults(results);
    const others = entries.filter((entry) => entry.section || entry.damaBackup || entry.end);
    for (const { section, value, end } of others) {
      if (end) report.cutShort = false;
      await sections.find(({ name }) => name === section)?.restore(value);
    }
    report.games += games.length;
    report.results += results.length;
    report.damaged += entries.length - games.length - results.length - others.length;
  }
  return report;
}
