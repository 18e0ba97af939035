// Names that are typed but not yet added, which a reload must not lose.
import * as v from 'valibot';
import { readChecked, writeLocal } from '../../core/storage/local';

const KEY = 'dama.tournament-draft';
const DraftSchema = v.object({ format: v.literal(1), id: v.string(), text: v.string() });
/** A longer one came from a file, and would take the tournaments' room. */
const LONGEST = 50_000;

export function readDraft(id: string): string {
  const draft = readChecked(KEY, DraftSchema);
  return draft?.id === id ? draft.text : '';
}

export function keepDraft(id: string, text: string): void {
  if (text && text.length <= LONGEST) writeLocal(KEY, { format: 1, id, text });
  else if (readDraft(id)) writeLocal(KEY, undefined);
}
