// Files in: a list of names, or a whole tournament.
import { largestFile, readTrf, textOfFile, type Tournament } from '../../core/tournament';
import { t } from './messages';

/** `notText` says what to choose instead of a picture or a workbook. */
export async function readText(file: Blob, notText: string): Promise<{ text: string } | { problem: string }> {
  if (file.size > largestFile()) return { problem: t('file.tooLarge', { megabytes: largestFile() >> 20 }) };
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return { problem: t('file.unreadable') };
  const text = textOfFile(new Uint8Array(bytes));
  return text === undefined ? { problem: notText } : { text };
}

export async function readTrfFile(file: Blob): Promise<{ tournament: Tournament } | { problem: string }> {
  const read = await readText(file, t('file.notTrf'));
  if ('problem' in read) return read;
  const reading = readTrf(read.text);
  if (reading.kind === 'refused') {
    const { code, ...values } = reading.cause;
    return { problem: /^\s*001/m.test(read.text) ? t('file.refused', { line: reading.line, cause: t(`trf.${code}`, values) }) : t('file.notTrf') };
  }
  // TRF needs no names.
  const players = reading.tournament.players.map((player) => ({ ...player, name: player.name || `#${player.id}` }));
  return { tournament: { ...reading.tournament, players } };
}
