import { createHash } from 'node:crypto';
import { resolve } from 'node:path';
import { build, type Plugin, type Rolldown } from 'vite';

const FOLDER = resolve(import.meta.dirname, '../src/app/browser-check');

/** One file as a minified classic script in ES2015, under a name that holds its hash. */
async function compile(name: string, define: Record<string, string> = {}): Promise<{ fileName: string; source: string }> {
  const { output } = (await build({
    configFile: false,
    logLevel: 'warn',
    define,
    build: { write: false, target: 'es2015', modulePreload: false, rolldownOptions: { input: resolve(FOLDER, `${name}.ts`), output: { format: 'iife' } } },
  })) as Rolldown.RolldownOutput;
  const source = output[0].code;
  return { fileName: `assets/browser-${name}-${createHash('sha256').update(source).digest('hex').slice(0, 8)}.js`, source };
}

/** Puts the check for an unsupported browser ahead of the app. It is a file, since the policy allows no inline script. */
export function browserCheck(): Plugin {
  let address = '';
  return {
    name: 'dama-browser-check',
    apply: 'build',
    async buildStart() {
      const notice = await compile('notice');
      const check = await compile('check', { NOTICE_SCRIPT: JSON.stringify(`./${notice.fileName}`) });
      for (const file of [notice, check]) this.emitFile({ type: 'asset', ...file });
      address = `./${check.fileName}`;
    },
    // Deferred scripts and modules run in the order of their tags.
    transformIndexHtml: (html) => html.replace('<script type="module"', `<script defer src="${address}"></script>\n    $&`),
  };
}
