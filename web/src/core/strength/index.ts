// How strongly the computer plays: ratings on Dama's own scale, and the levels among them.
import * as v from 'valibot';
import type { Variant } from '../rules';
import { NonNegative } from '../storage/schemas';
import { LEVEL_RATINGS, RELEASE_1_RATINGS } from './scale';

export const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8] as const;
export type Level = (typeof LEVELS)[number];

export const MIN_RATING: number = LEVEL_RATINGS[0];
export const MAX_RATING: number = LEVEL_RATINGS[7];

/** A rating, or level 8, which searches on past the top of the scale for as long as it has time. */
const StrengthSchema = v.union([NonNegative, v.literal('full')]);
export type Strength = v.InferOutput<typeof StrengthSchema>;

/** What a stored record says of the computer. Read it with `strengthOf`. */
export const ComputerSchema = v.object({
  strength: v.optional(StrengthSchema),
  /** Match me chose the strength. */
  matched: v.optional(v.boolean()),
  /** Written only by release 1, whose levels were not today's. */
  level: v.optional(v.picklist(LEVELS)),
});
type Computer = v.InferOutput<typeof ComputerSchema>;

export const isComputer = ({ strength, level }: Computer): boolean => (strength ?? level) !== undefined;

/** Undefined for a person. */
export function strengthOf({ strength, level }: Computer, variant: Variant): Strength | undefined {
  return strength ?? (level && (RELEASE_1_RATINGS[variant][level - 1] ?? 'full'));
}

export const levelStrength = (level: Level): Strength => (level === 8 ? 'full' : LEVEL_RATINGS[level - 1]!);

/** The level that plays at exactly this strength, if one does. */
export const levelAt = (strength: Strength): Level | undefined => LEVELS.find((level) => levelStrength(level) === strength);

/** The nearest strength that the engine takes: a stored one may come from a release with a longer scale. */
export function playable(strength: Strength): Strength {
  return strength === 'full' ? strength : Math.min(Math.max(Math.round(strength), MIN_RATING), MAX_RATING);
}

/** The slider's step. */
export const NOTCH = 50;

/** Puts strengths in order, with full strength one notch above the top of the scale. */
export const rank = (strength: Strength): number => (strength === 'full' ? MAX_RATING + NOTCH : strength);

export const atRank = (value: number): Strength => (value > MAX_RATING ? 'full' : value);
