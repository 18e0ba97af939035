import { count, listOf, oneOf, shape, text } from '../../core/storage/checks';
import { readLocal, writeLocal } from '../../core/storage/local';

const ANALYSIS_KEY = 'dama.analysis';
const MOST_DRAFTS = 20;
/** Games in play are saved through the same small store, and must always find room. */
const MOST_CHARACTERS = 400_000;

/** An analysis as it was left. */
export interface Draft {
  /** What it was opened from. */
  source: string;
  pdn: string;
  /** The way to the move on the board: which branch is taken at each ply. */
  branches: number[];
}

const isStored = shape<{ version: 1; drafts: Draft[] }>({
  version: oneOf([1]),
  drafts: listOf(shape<Draft>({ source: text, pdn: text, branches: listOf(count) })),
});

/** Covers for storage that is blocked, and for a draft too large to store. */
let latest: Draft | undefined;

/** Newest first. */
function readDrafts(): Draft[] {
  const stored = readLocal(ANALYSIS_KEY);
  return isStored(stored) ? stored.drafts : [];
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
