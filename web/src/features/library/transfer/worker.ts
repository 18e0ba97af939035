import { catalogue } from '../../../core/i18n';
import { loadPdn, NotTextError, readPdn } from '../../../core/pdn';
import { RulesError } from '../../../core/rules';
import { BATCH_SIZE } from '../../../core/storage/database';
import { setWorkerProfile } from '../../../core/storage/profile';
import { Importer } from '../../../shared/game-import/importer';
import { toPdn } from '../../../shared/game-pdn/convert';
import { recordId, savedGames } from '../../../shared/saved-games/entry';
import { readEntries } from '../../../shared/saved-games/game-store';
import type { SavedGame } from '../../../shared/saved-games/saved-game';
import type { ExportJob, ExportReport, ImportJob, ImportReport, Reply, Request } from './protocol';
import { REFUSALS_SHOWN } from './report';

const reply = (message: Reply): void => postMessage(message);

async function importGames({ file, language, answer }: ImportJob): Promise<ImportReport> {
  catalogue.value = { language, files: {} };
  const report: ImportReport = { added: 0, known: 0, refused: 0, refusals: [], ambiguous: [], warnings: { shown: [], leftOut: 0 } };
  const wanted = answer && new Set(answer.games);
  const importer = await Importer.open();
  const now = Date.now();
  const store = async (): Promise<void> => {
    const { added, known } = await importer.store();
    report.added += added;
    report.known += known;
  };
  let number = 0;
  for (const entry of readPdn(new Uint8Array(await file.arrayBuffer()), answer?.variant, (warnings) => (report.warnings = warnings))) {
    if (++number % 100 === 0) reply({ progress: entry.progress });
    if (wanted && !wanted.has(number)) continue;
    if (entry.kind === 'read') {
      // The list is newest first, and should keep the file's order.
      const id = importer.add(entry, now - number);
      report.firstId ??= id;
      if (importer.isFull) await store();
    } else if (entry.problem.kind === 'ambiguousVariant') report.ambiguous.push(number);
    else if (++report.refused <= REFUSALS_SHOWN) report.refusals.push(entry);
  }
  await store();
  return report;
}

function pdnIfWhole(game: SavedGame | undefined): string[] {
  try {
    return game ? [`${toPdn(game)}\n`] : [];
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
    const batch = ids.slice(first, first + BATCH_SIZE);
    const entries = await readEntries(batch.map(recordId));
    const texts = entries.flatMap((entry, index) => pdnIfWhole(savedGames(entry).find(({ id }) => id === batch[index])));
    damaged -= texts.length;
    parts.push(new Blob(texts));
    reply({ progress: first / ids.length });
  }
  return { file: new Blob(parts, { type: 'application/x-pdn' }), damaged };
}

addEventListener('message', ({ data: job }: MessageEvent<Request>) => {
  setWorkerProfile(job.profile);
  loadPdn()
    .then<ImportReport | ExportReport>(() => (job.kind === 'import' ? importGames(job) : exportGames(job)))
    .then(
      (report) => reply({ report }),
      (error: unknown) => reply(error instanceof NotTextError ? { notText: true } : { error: String(error) }),
    );
});
