import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { BINARY } from '../playwright.config';
import { test as online } from './online';

/** For tests that change the site, open a table or count who is there: on the shared server they would meet other tests' players. */
export const test = online.extend<{ ownerLink: string }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's dependencies from this pattern.
  ownerLink: async ({}, use, testInfo) => {
    const env = { PATH: process.env.PATH, DAMA_BLUETOOTH_ADAPTER: 'off', DAMA_DATA_DIR: testInfo.outputPath('site') };
    const server = spawn(BINARY, ['serve', '--listen', '127.0.0.1:0'], { env, stdio: ['ignore', 'pipe', 'ignore'] });
    let printed: string | undefined;
    for await (const line of createInterface(server.stdout)) {
      printed = /http:\S+#\/admin\/claim\/\w+/.exec(line)?.[0];
      if (printed) break;
    }
    if (!printed) throw new Error('The server printed no link for its owner.');
    await use(printed);
    if (server.kill('SIGTERM')) await once(server, 'exit');
  },
  baseURL: ({ ownerLink }, use) => use(new URL('/', ownerLink).href),
});
