// Changing generated files. A change that does not apply, as after an update of Capacitor's templates, is an error.
import { readFileSync, writeFileSync } from 'node:fs';

export const read = (file) => readFileSync(file, 'utf8');
export const readJson = (file) => JSON.parse(read(file));
export const writeJson = (file, value) => writeFileSync(file, `${JSON.stringify(value, null, 2)}\n`);

export function ensure(condition, problem) {
  if (!condition) throw new Error(problem);
}

/** Each change is a text, what replaces it, and how often it must occur if not once. */
export function patch(file, ...changes) {
  let text = read(file);
  for (const [from, to, times = 1] of changes) {
    const parts = text.split(from);
    ensure(parts.length - 1 === times, `${file} has "${from}" ${parts.length - 1} times, and should have it ${times}`);
    text = parts.join(to);
  }
  writeFileSync(file, text);
}
