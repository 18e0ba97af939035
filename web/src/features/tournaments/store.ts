// Each tournament has a key of `localStorage`, whose writes a closing tab cannot abandon.
import * as v from 'valibot';
import { countChanges } from '../../core/storage/change-count';
import { newId } from '../../core/storage/database';
import { localKeys, readChecked, readLocal } from '../../core/storage/local';
import type { Tournament } from '../../core/tournament';
import { RecordSchema, type TournamentRecord } from './record';

const PREFIX = 'dama.tournaments.';
const writer = newId();

const { changeCount, announce } = countChanges(PREFIX);
export { changeCount };

export const tournamentIds = (): string[] => localKeys(PREFIX).map((key) => key.slice(PREFIX.length));

/** Whatever is stored, which may be damaged or of a later format. */
export const readUnchecked = (id: string): unknown => readLocal(PREFIX + id);

export const readTournament = (id: string): TournamentRecord | undefined => readChecked(PREFIX + id, RecordSchema);

/** Throws if storage is full or blocked, as do all that write. */
export function writeUnchecked(id: string, value: unknown): void {
  localStorage.setItem(PREFIX + id, JSON.stringify(value));
  announce();
}

function write(id: string, record: TournamentRecord): void {
  // A record that would not open again must not replace one that does.
  v.assert(RecordSchema, record);
  writeUnchecked(id, { ...record, revisions: { ...record.revisions, [writer]: (record.revisions[writer] ?? 0) + 1 } });
}

export function createTournament(tournament: Tournament): string {
  const id = newId();
  write(id, { format: 1, createdAt: Date.now(), revisions: {}, tournament });
  return id;
}

/** Gives `undefined` if it no longer applies. */
export type Change = (tournament: Tournament) => Tournament | undefined;

/** Changes what is stored now, and not what this tab last saw, so that another tab's changes stay. Returns whether it applied. */
export function changeTournament(id: string, change: Change): boolean {
  const record = readTournament(id);
  const tournament = record && change(record.tournament);
  if (record && tournament) write(id, { ...record, tournament });
  else announce();
  return tournament !== undefined;
}

export function deleteTournament(id: string): void {
  localStorage.removeItem(PREFIX + id);
  announce();
}
