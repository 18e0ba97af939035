// What comes back, and the best timed run. It has a key of its own, which an older release never rewrites.
import * as v from 'valibot';
import { VARIANTS, type Variant } from '../../core/rules';
import { compare, isSame, join } from '../../core/storage/join';
import { mergedRecord, type MergedRecord } from '../../core/storage/merged-record';
import { profileKey } from '../../core/storage/profile';
import { NonNegative, Timestamp } from '../../core/storage/schemas';
import { CardSchema } from './schedule';

export const PRACTICE_SECTION = 'dama.puzzles.practice';
export const PRACTICE_KEY = `${profileKey('dama.puzzles')}.practice`;

/** These keep a variant within one item of sync, however many games are reviewed. */
export const MOST_MISTAKES = 2000;
export const MOST_SIDES = 500;

export const SIDES = ['white', 'black', 'neither'] as const;
export type Side = (typeof SIDES)[number];

const ById = <Entry extends v.GenericSchema>(entry: Entry) => v.record(v.string(), entry);

export const PracticeSchema = v.object({
  /** By the puzzle's id. */
  puzzles: ById(CardSchema),
  /** By the id of the position in which the player went wrong. */
  mistakes: ById(CardSchema),
  /** The player's side in games that do not record it, by a hash of the game's id. */
  sides: ById(v.object({ at: Timestamp, value: v.picklist(SIDES) })),
  /** The most puzzles solved in a timed run. */
  best: NonNegative,
});
export type Practice = v.InferOutput<typeof PracticeSchema>;
export type Deck = 'puzzles' | 'mistakes';

export const NO_PRACTICE: Practice = { puzzles: {}, mistakes: {}, sides: {}, best: 0 };

function latest<Entry extends { at: number }>(entries: Record<string, Entry>, most: number): Record<string, Entry> {
  return Object.fromEntries(Object.entries(entries).sort(([a, first], [b, second]) => second.at - first.at || compare(a, b)).slice(0, most));
}

export function mergePractice(a: Practice, b: Practice): Practice {
  const merged = join(a, b);
  return { ...merged, mistakes: latest(merged.mistakes, MOST_MISTAKES), sides: latest(merged.sides, MOST_SIDES) };
}

/** Damage costs only the variant that it touches. */
const practiceIn = (stored: unknown, variant: Variant): Practice => (v.is(v.object({ [variant]: PracticeSchema }), stored) ? stored[variant]! : NO_PRACTICE);

const recordOf = (variant: Variant): MergedRecord<Practice> =>
  mergedRecord(PRACTICE_KEY, (stored) => practiceIn(stored, variant), mergePractice, (practice) => ({ version: 1, [variant]: practice }));

const records = new Map(VARIANTS.map((variant) => [variant, recordOf(variant)]));

export const readPractice = (variant: Variant): Practice => records.get(variant)!.read();

/** Returns whether storage took it. */
export const addToPractice = (variant: Variant, change: Partial<Practice>): boolean => records.get(variant)!.add({ ...NO_PRACTICE, ...change });

export const practisedVariants = (): Variant[] => VARIANTS.filter((variant) => !isSame(readPractice(variant), NO_PRACTICE));

export function backUpPractice(): object | undefined {
  const variants = practisedVariants();
  return variants.length > 0 ? { version: 1, ...Object.fromEntries(variants.map((variant) => [variant, readPractice(variant)])) } : undefined;
}

/** Returns whether storage took it all. */
export const restorePractice = (stored: unknown): boolean => VARIANTS.map((variant) => addToPractice(variant, practiceIn(stored, variant))).every(Boolean);
