import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

export const LICENCES_FILE = 'licences.txt';

/** Adds the fonts to Vite's list of licences, which knows only packages whose scripts are in the build. */
export function fontLicences(): Plugin {
  return {
    name: 'dama-font-licences',
    apply: 'build',
    writeBundle({ dir = '' }) {
      const read = (...path: string[]): string => readFileSync(join(this.environment.config.root, ...path), 'utf8');
      const listed = readFileSync(join(dir, LICENCES_FILE), 'utf8');
      const fonts = Object.keys(JSON.parse(read('package.json')).dependencies).filter((name) => name.startsWith('@fontsource/'));
      for (const name of fonts.filter((font) => !listed.includes(`## ${font} `))) {
        const { version, license } = JSON.parse(read('node_modules', name, 'package.json'));
        appendFileSync(join(dir, LICENCES_FILE), `\n## ${name} - ${version} (${license})\n\n${read('node_modules', name, 'LICENSE').trim()}\n`);
      }
    },
  };
}
