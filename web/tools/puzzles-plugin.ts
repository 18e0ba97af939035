import { readdirSync, readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import type { Plugin } from 'vite';
import { splitPuzzles, type Split } from './puzzle-parts.ts';

const FOLDER = resolve(import.meta.dirname, '../../crates/engine/puzzles');
const CONTENTS = 'virtual:puzzles';

function splitFile(name: string): Split {
  try {
    return splitPuzzles(readFileSync(join(FOLDER, name), 'utf8'));
  } catch (cause) {
    throw new Error(`${name}: ${String(cause)}`, { cause });
  }
}

/** The code of every module, by its id. A chunk takes its name from the id's last part. */
function writeModules(): Map<string, string> {
  const modules = new Map<string, string>();
  const loader = (name: string, value: unknown): string => {
    const id = `${CONTENTS}/puzzles-${name}`;
    modules.set(id, `export default ${JSON.stringify(value)};`);
    return `() => import('${id}')`;
  };
  const files = readdirSync(FOLDER).filter((name) => name.endsWith('.tsv'));
  const variants = files.sort().map((name) => {
    const [variant, { index, parts }] = [basename(name, '.tsv'), splitFile(name)];
    const heads = parts.map(({ rows, ...head }, number) => `{ ...${JSON.stringify(head)}, load: ${loader(`${variant}-part${number}`, rows)} }`);
    return `'${variant}': { loadIndex: ${loader(`${variant}-index`, index)}, parts: [${heads.join()}] }`;
  });
  return modules.set(CONTENTS, `export default { ${variants.join()} };`);
}

/** Makes `virtual:puzzles`, which loads the engine's puzzle files in parts. `src/features/puzzles/files.d.ts` has its type. */
export function puzzles(): Plugin {
  let modules: Map<string, string> | undefined;
  return {
    name: 'dama-puzzles',
    resolveId: { filter: { id: new RegExp(`^${CONTENTS}`) }, handler: (id) => `\0${id}` },
    load: { filter: { id: new RegExp(`^\0${CONTENTS}`) }, handler: (id) => (modules ??= writeModules()).get(id.slice(1)) },
  };
}
