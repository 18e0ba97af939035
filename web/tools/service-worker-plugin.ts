import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { transformWithOxc, type Plugin } from 'vite';
import { SIMD_PROBE } from '../src/core/wasm/simd.ts';

const SOURCE = resolve(import.meta.dirname, '../src/core/pwa/worker/service-worker.ts');

/** The first half of the SHA-256, in hex. */
export const digestOf = (content: Buffer | string): string => createHash('sha256').update(content).digest('hex').slice(0, 32);

/** Writes `sw.js`: the service worker, with a digest of each of the build's files and a hash of them all. */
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
      const digests = Object.fromEntries(files.map((file) => [file, digestOf(readFileSync(join(dir, file)))]));
      const page = readFileSync(join(dir, 'index.html'), 'utf8');
      const pageNeeds = files.filter((file) => file.startsWith('assets/') && page.includes(file));
      const wasmFile = (name: string): string => files.find((file) => file.startsWith(`assets/${name}_bg-`)) ?? this.error(`The build has no ${name} module.`);
      const engines = { plain: wasmFile('engine'), simd: wasmFile('engine_simd') };
      const build = { version: digestOf(JSON.stringify(digests)).slice(0, 16), digests, pageNeeds, simdProbe: SIMD_PROBE, engines };
      const { code } = await transformWithOxc(readFileSync(SOURCE, 'utf8'), SOURCE);
      // TypeScript marks the file as a module, but a classic worker runs in more browsers.
      writeFileSync(join(dir, 'sw.js'), `const BUILD = ${JSON.stringify(build)};\n${code.replace(/^export \{\s*\};?$/m, '')}`);
    },
  };
}
