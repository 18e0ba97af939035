import * as v from 'valibot';
import { readChecked, writeLocal } from '../../core/storage/local';
import { NonNegative } from '../../core/storage/schemas';

const ANALYSIS_KEY = 'dama.analysis';
const MOST_DRAFTS = 20;
/** Games in play are saved through the same small store, and must always find room. */
const MOST_CHARACTERS = 400_000;

/** An analysis as it was left. */
const DraftSchema = v.object({
  /** What it was opened from. */
  source: v.string(),
  pdn: v.string(),
  /** The way to the move on the board: which branch is taken at each ply. */
  branches: v.array(NonNegative),
});
export type Draft = v.InferOutput<typeof DraftSchema>;

const StoredSchema = v.object({ version: v.literal(1), drafts: v.array(DraftSchema) });

/** The newest draft is also kept in memory, in case storage is blocked or the draft is too large for it. */
let latest: Draft | undefined;

/** Newest first. */
function readDrafts(): Draft[] {
  return readChecked(ANALYSIS_KEY, StoredSchema)?.drafts ?? [];
}

/** The draft of one source, or with none the newest. */
export function findDraft(source?: string): Draft | undefined {
  return [latest, ...readDrafts()].find((draft) => draft && (source === undefined || draft.source === source));
}

export function keepDraft(draft: Draft): void {
  latest = draft;
  let room = MOST_CHARACTERS;
  const all = [draft, ...readDrafts().filter(({ source }) => source !== draft.source)];
  const drafts = all.filter(({ pdn }) => pdn.length <= room && (room -= pdn.length) >= 0).slice(0, MOST_DRAFTS);
  writeLocal(ANALYSIS_KEY, { version: 1, drafts });
}
