import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { catalogue } from '../../../core/i18n';
import { loadPdn, NotTextError, readPdn } from '../../../core/pdn';
import { RulesError } from '../../../core/rules';
import { BATCH_SIZE, withDatabase } from '../../../core/storage/database';
import { fromPdn, toPdn } from '../../../shared/game-pdn/convert';
import { changeGames } from '../../../shared/saved-games/game-store';
import { isSavedGame, type SavedGame } from '../../../shared/saved-games/saved-game';
import type { ExportJob, ExportReport, ImportJob, ImportReport, Reply } from './protocol';
import { REFUSALS_SHOWN } from './report';

const reply = (message: Reply): void => postMessage(message);

/** Ids come from the games' text, so importing a file again adds nothing, while twins within it are all kept. */
function idMaker(): (pdn: string) => string {
  const seen = new Map<string, number>();
  return (pdn) => {
    const hash = bytesToHex(sha256(utf8ToBytes(pdn)).subarray(0, 10));
    const twins = seen.get(hash) ?? 0;
    seen.set(hash, twins + 1);
    return `pdn-${hash}-${twins}`;
  };
}

/** Returns how many were new. */
function addMissing(games: readonly SavedGame[]): Promise<number> {
  return changeGames(async (store) => {
    const stored = await Promise.all(games.map(({ id }) => store.get(id)));
    const missing = games.filter((_, index) => !isSavedGame(stored[index]));
    missing.forEach(store.put);
    return missing.length;
  });
}

async function importGames({ file, answer }: ImportJob): Promise<ImportReport> {
  const report: ImportReport = { added: 0, known: 0, refused: 0, refusals: [], ambiguous: [], warnings: { shown: [], leftOut: 0 } };
  const wanted = answer && new Set(answer.games);
  const idOf = idMaker();
  const now = Date.now();
  const batch: SavedGame[] = [];
  const store = async (): Promise<void> => {
    const added = await addMissing(batch);
    report.added += added;
    report.known += batch.splice(0).length - added;
  };
  let number = 0;
  for (const entry of readPdn(new Uint8Array(await file.arrayBuffer()), answer?.variant, (warnings) => (report.warnings = warnings))) {
    if (++number % 100 === 0) reply({ progress: entry.progress });
    if (wanted && !wanted.has(number)) continue;
    if (entry.kind === 'read') {
      // The list is newest first, and should keep the file's order.
      const game = fromPdn(entry, idOf(entry.pdn), now - number);
      report.firstId ??= game.id;
      if (batch.push(game) === BATCH_SIZE) await store();
    } else if (entry.problem.kind === 'ambiguousVariant') report.ambiguous.push(number);
    else if (++report.refused <= REFUSALS_SHOWN) report.refusals.push(entry);
  }
  await store();
  return report;
}

function pdnIfWhole(stored: unknown): string[] {
  try {
    return isSavedGame(stored) ? [`${toPdn(stored)}\n`] : [];
  } catch (error) {
    if (error instanceof RulesError) return [];
    throw error;
  }
}

async function exportGames({ ids, messages }: ExportJob): Promise<ExportReport> {
  catalogue.value = messages;
  const parts: Blob[] = [];
  let damaged = ids.length;
  for (let first = 0; first < ids.length; first += BATCH_SIZE) {
    const games = await withDatabase((db) => {
      const { store } = db.transaction('games');
      return Promise.all(ids.slice(first, first + BATCH_SIZE).map((id) => store.get(id)));
    });
    const texts = games.flatMap(pdnIfWhole);
    damaged -= texts.length;
    parts.push(new Blob(texts));
    reply({ progress: first / ids.length });
  }
  return { file: new Blob(parts, { type: 'application/x-pdn' }), damaged };
}

addEventListener('message', ({ data: job }: MessageEvent<ImportJob | ExportJob>) => {
  loadPdn()
    .then<ImportReport | ExportReport>(() => (job.kind === 'import' ? importGames(job) : exportGames(job)))
    .then(
      (report) => reply({ report }),
      (error: unknown) => reply(error instanceof NotTextError ? { notText: true } : { error: String(error) }),
    );
});
