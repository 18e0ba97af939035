import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { transformWithOxc, type Plugin } from 'vite';
import { SIMD_PROBE } from '../src/core/wasm/simd.ts';

const SOURCE = resolve(import.meta.dirname, '../src/core/pwa/worker/service-worker.ts');

/** Writes `sw.js`: the service worker, with the list of the build's files and a hash of them all. */
export function serviceWorker(): Plugin {
  return {
    name: 'dama-service-worker',
    apply: 'build',
    async writeBundle({ dir = '' }) {
      const files = readdirSync(dir, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map((entry) => relative(dir, join(entry.parentPath, entry.name)).replaceAll('\\', '/'))
        // The system keeps its own copy of the icon.
        .filter((file) => !file.startsWith('icons/'))
        // Only the phone app loads these, and it has no service worker.
        .filter((file) => !file.startsWith('assets/native-'))
        .sort();
      const hash = createHash('sha256');
      for (const file of files) hash.update(file).update(readFileSync(join(dir, file)));
      const wasmFile = (name: string): string => files.find((file) => file.startsWith(`assets/${name}_bg-`)) ?? this.error(`The build has no ${name} module.`);
      const engines = { plain: wasmFile('engine'), simd: wasmFile('engine_simd') };
      const build = { version: hash.digest('hex').slice(0, 16), files, simdProbe: SIMD_PROBE, engines };
      const { code } = await transformWithOxc(readFileSync(SOURCE, 'utf8'), SOURCE);
      // TypeScript marks the file as a module, but a classic worker runs in more browsers.
      writeFileSync(join(dir, 'sw.js'), `const BUILD = ${JSON.stringify(build)};\n${code.replace(/^export \{\s*\};?$/m, '')}`);
    },
  };
}
