// The tournaments' section of a backup.
import * as v from 'valibot';
import { digest } from '../../core/storage/digest';
import { canonical, field, isSame } from '../../core/storage/join';
import { RecordSchema, type TournamentRecord } from './record';
import { readUnchecked, tournamentIds, writeUnchecked } from './store';

export const TOURNAMENTS_SECTION = 'dama.tournaments';

/** Each record by its id. Those that this release cannot open are carried as they are. */
const SectionSchema = v.object({ records: v.record(v.string(), v.unknown()) });

export function backUpTournaments(): unknown {
  const ids = tournamentIds();
  return ids.length > 0 ? { records: Object.fromEntries(ids.map((id) => [id, readUnchecked(id)])) } : undefined;
}

const grewFrom = (later: TournamentRecord, earlier: TournamentRecord): boolean =>
  Object.entries(earlier.revisions).every(([writer, count]) => (field(later.revisions, writer) ?? 0) >= count);

function restore(id: string, other: unknown, isCopy = false): void {
  const own = readUnchecked(id);
  const isReadable = v.is(RecordSchema, other);
  const incoming = isReadable && isCopy ? { ...other, fromBackup: true } : other;
  if (own === undefined) return writeUnchecked(id, incoming);
  if (isSame(own, incoming)) return;
  if (isReadable && v.is(RecordSchema, own)) {
    if (grewFrom(own, other) || isSame(own.tournament, other.tournament)) return;
    if (grewFrom(other, own)) return writeUnchecked(id, incoming);
  }
  // The copy's id follows from its content, so a second restore finds it.
  restore(digest(id + canonical(other)), other, true);
}

/** Of two versions of a tournament, keeps the one that grew from the other, or else both. */
export function restoreTournaments(section: unknown): void {
  if (!v.is(SectionSchema, section)) return;
  for (const [id, record] of Object.entries(section.records)) restore(id, record);
}
