/** Small validators for stored data. Fields that a check does not name are allowed, and kept. */
export type Check = (value: unknown) => boolean;

export const text: Check = (value) => typeof value === 'string';
export const flag: Check = (value) => typeof value === 'boolean';
export const count: Check = (value) => typeof value === 'number' && value >= 0 && value <= Number.MAX_SAFE_INTEGER;
/** Milliseconds since 1970, within what a `Date` can hold. */
export const moment: Check = (value) => count(value) && !Number.isNaN(new Date(value as number).getTime());

export const oneOf = (allowed: readonly unknown[]): Check => (value) => allowed.includes(value);
export const optional = (check: Check): Check => (value) => value === undefined || check(value);
export const listOf = (check: Check): Check => (value) => Array.isArray(value) && value.every(check);

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/** Asks for a check of every field of `T`, so that a new field cannot be forgotten. */
export function shape<T>(fields: Record<keyof T, Check>): (value: unknown) => value is T {
  const checks = Object.entries<Check>(fields);
  return (value): value is T => isObject(value) && checks.every(([name, check]) => check(value[name]));
}
