// Parts of the valibot schemas for stored data. Test a record with `v.is`, and go on with the record itself:
// `v.parse` would drop the fields that a later release has added.
import * as v from 'valibot';

/** From zero up. It may have a fraction, as measured times do. */
export const NonNegative = v.pipe(v.number(), v.minValue(0), v.maxValue(Number.MAX_SAFE_INTEGER));

const LAST_DATE_MS = 8.64e15;

/** Milliseconds since 1970, within what a `Date` can hold. */
export const Timestamp = v.pipe(v.number(), v.minValue(0), v.maxValue(LAST_DATE_MS));

export const ColorSchema = v.picklist(['white', 'black']);

/** Asks for a schema for every field of a type that is declared elsewhere, so that a new field cannot be forgotten. */
export type Fields<T> = Record<keyof T, v.GenericSchema>;

/** Reads a record whose every field has a `v.fallback`. Whatever is not an object counts as an empty one. */
export function parseWithFallbacks<Schema extends v.GenericSchema>(schema: Schema, stored: unknown): v.InferOutput<Schema> {
  const parsed = v.safeParse(schema, stored);
  return parsed.success ? parsed.output : v.parse(schema, {});
}
