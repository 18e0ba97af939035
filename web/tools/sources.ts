import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

const SRC = resolve(import.meta.dirname, '../src');

/** The text of each file in `src` whose path from there fits the pattern. */
export function readSources(pattern: RegExp): Record<string, string> {
  const paths = readdirSync(SRC, { recursive: true, encoding: 'utf8' }).map((path) => path.replaceAll('\\', '/'));
  return Object.fromEntries(paths.filter((path) => pattern.test(path)).map((path) => [path, readFileSync(join(SRC, path), 'utf8')]));
}
