// Collecting result codes, and the table that they make.
import { foldForSearch } from '../../core/i18n';
import { digest } from '../../core/storage/digest';
import { field } from '../../core/storage/join';
import { findCodes, type Found } from './find-codes';
import { present } from './records';
import { MARKS, readResultCode, type CodeProblem, type Mark, type Result } from './result-code';
import { noteEdition, readSet, type OwnSet } from './sets';
import { setStore } from './store';
import { editionOf, markKey } from './task';

/** With the longest names, a set then still fits one item of sync. */
export const MOST_CODES = 400;

export type Outcome = 'added' | 'updated' | 'known' | 'unknownSet' | 'unknownEdition' | 'full' | CodeProblem;

export interface Collected {
  outcome: Outcome;
  line: number;
  excerpt: string;
  result?: Result;
  code?: string;
}

const codeKey = (code: string): string => digest(code).slice(0, 12);

/** What a result's marks belong to, if this device knows its edition. */
function markKeysOf({ tasks, record }: OwnSet, { edition, marks }: Result): string[] | undefined {
  const keys = edition === editionOf(tasks) ? tasks.map(markKey) : field(record.editions, edition)?.value;
  return keys?.length === marks.length ? keys : undefined;
}

const resultsIn = ({ record }: OwnSet): { result: Result; code: string }[] =>
  present(record.codes).map(([, code]) => readResultCode(code)).flatMap((reading) => ('result' in reading ? [reading] : []));

/** Their times keep their order. */
function addCodes(id: string, codes: readonly string[]): void {
  setStore.change(id, (at) => ({ codes: Object.fromEntries(codes.map((code, index) => [codeKey(code), { at: at + index, value: code }])) }));
}

/** The results of one paste for one set, which are stored together. */
class Batch {
  private readonly fresh: string[] = [];
  private readonly codes: Set<string>;
  private readonly rows: Set<string>;

  constructor(private readonly set: OwnSet) {
    const stored = resultsIn(set);
    this.codes = new Set(stored.map(({ code }) => code));
    this.rows = new Set(stored.map(({ result }) => result.pupilId));
  }

  add(result: Result, code: string): Outcome {
    if (this.codes.has(code)) return 'known';
    if (this.codes.size >= MOST_CODES) return 'full';
    if (!markKeysOf(this.set, result)) return 'unknownEdition';
    const outcome = this.rows.has(result.pupilId) ? 'updated' : 'added';
    this.fresh.push(code);
    this.codes.add(code);
    this.rows.add(result.pupilId);
    return outcome;
  }

  store(): void {
    if (this.fresh.length === 0) return;
    noteEdition(this.set);
    addCodes(this.set.id, this.fresh);
  }
}

/** Files every code in the text under its own set, and says what became of each. A code that the text repeats counts once. */
export function collect(text: string): Collected[] {
  const batches = new Map<string, Batch | undefined>();
  const seen = new Set<string>();
  const file = (found: Found): Collected[] => {
    if ('problem' in found) return [{ ...found, outcome: found.problem }];
    const { result, code } = found;
    if (seen.has(code)) return [];
    seen.add(code);
    if (!batches.has(result.setId)) batches.set(result.setId, [readSet(result.setId)].map((set) => set && new Batch(set))[0]);
    return [{ ...found, outcome: batches.get(result.setId)?.add(result, code) ?? 'unknownSet' }];
  };
  const collected = findCodes(text).flatMap(file);
  for (const batch of batches.values()) batch?.store();
  return collected;
}

export interface ResultRow {
  key: string;
  name: string;
  /** For each of the set's tasks. Undefined if the pupil's edition did not have it. */
  marks: (Mark | undefined)[];
  /** All of the pupil's codes are from earlier editions. */
  isEarlier: boolean;
  /** From 1, among rows of one name: two pupils, or one who began again. */
  namesake?: number;
  codes: string[];
}

const further = (a: Mark | undefined, b: Mark | undefined): Mark | undefined => (a && b ? MARKS[Math.max(MARKS.indexOf(a), MARKS.indexOf(b))] : (a ?? b));

/** A row for each pupil, by name. A pupil's codes are put together, so the order in which they came does not matter. */
export function resultRows(set: OwnSet, locale: string): ResultRow[] {
  const [columns, edition] = [set.tasks.map(markKey), editionOf(set.tasks)];
  const rows = new Map<string, ResultRow>();
  // The last code gives the row its name.
  for (const { result, code } of resultsIn(set).sort((a, b) => a.result.revision - b.result.revision)) {
    const keys = result.edition === edition ? columns : (markKeysOf(set, result) ?? []);
    const key = result.pupilId;
    const row = rows.get(key);
    const marks = columns.map((column, index) => further(row?.marks[index], result.marks[keys.indexOf(column)]));
    rows.set(key, { key, name: result.name, marks, isEarlier: (row?.isEarlier ?? true) && result.edition !== edition, codes: [...(row?.codes ?? []), code] });
  }
  const byName = new Map<string, ResultRow[]>();
  for (const row of rows.values()) byName.set(foldForSearch(row.name), [...(byName.get(foldForSearch(row.name)) ?? []), row]);
  return [...byName.values()]
    .sort(([a], [b]) => a!.name.localeCompare(b!.name, locale))
    .flatMap((namesakes) => (namesakes.length > 1 ? namesakes.map((row, index) => ({ ...row, namesake: index + 1 })) : namesakes));
}

/** Returns the way to undo it. */
export function removeRow(id: string, { codes }: ResultRow): () => void {
  setStore.change(id, (at) => ({ codes: Object.fromEntries(codes.map((code) => [codeKey(code), { at, value: null }])) }));
  return () => addCodes(id, codes);
}
