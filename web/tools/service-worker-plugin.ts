import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { build as viteBuild, type Plugin, type ResolvedConfig } from 'vite';
import { SIMD_PROBE } from '../src/core/wasm/simd.ts';
import { messages } from './messages-plugin.ts';

/** The offline copy, and notifications. */
const PARTS = ['pwa/worker/service-worker.ts', 'push/worker/push.ts'].map((file) => resolve(import.meta.dirname, '../src/core', file));

/** The first half of the SHA-256, in hex. */
export const digestOf = (content: Buffer | string): string => createHash('sha256').update(content).digest('hex').slice(0, 32);

/** A part with all that it imports, as one classic script, which runs in more browsers than a module. */
async function bundle(input: string, { root, build: { target } }: ResolvedConfig): Promise<string> {
  const rolldownOptions = { input, output: { format: 'iife' } } as const;
  const built = await viteBuild({ root, configFile: false, publicDir: false, logLevel: 'warn', plugins: [messages()], build: { target, write: false, rolldownOptions } });
  if (!('output' in built)) throw new Error('The service worker is not one script.');
  return built.output[0].code;
}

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
      const onDemand = files.filter((file) => /arabic.*\.woff2$/.test(file));
      const build = { version: digestOf(JSON.stringify(digests)).slice(0, 16), digests, pageNeeds, onDemand, simdProbe: SIMD_PROBE, engines };
      const parts = await Promise.all(PARTS.map((part) => bundle(part, this.environment.getTopLevelConfig())));
      writeFileSync(join(dir, 'sw.js'), `const BUILD = ${JSON.stringify(build)};\n${parts.join('\n')}`);
    },
  };
}
