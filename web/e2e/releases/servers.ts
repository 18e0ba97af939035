import { test as base, expect, type BrowserContext, type Page } from '@playwright/test';
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { BINARY } from '../../playwright.config';
import { skipPainting } from '../unpainted';

if (!process.env.DAMA_RELEASE_1_BIN) throw new Error('DAMA_RELEASE_1_BIN is not set: run `cargo xtask test releases`.');
const BINARIES = { 'release 1': process.env.DAMA_RELEASE_1_BIN, today: BINARY };

/** One address and one data folder, served by one binary after another. */
export class Site {
  url = '';
  private process?: ChildProcess;

  constructor(private readonly folder: string) {}

  async serve(version: keyof typeof BINARIES): Promise<void> {
    await this.stop();
    const listen = this.url ? new URL(this.url).host : '127.0.0.1:0';
    const env = { DAMA_BLUETOOTH_ADAPTER: 'off', DAMA_DATA_DIR: this.folder };
    this.process = spawn(BINARIES[version], ['serve', '--listen', listen], { env, stdio: ['ignore', 'pipe', 'inherit'] });
    for await (const line of createInterface(this.process.stdout)) {
      this.url = /http:\S+/.exec(line)[0];
      return;
    }
    throw new Error(`The server of ${version} did not start.`);
  }

  async stop(): Promise<void> {
    if (this.process?.kill('SIGTERM')) await once(this.process, 'exit');
  }
}

interface Fixtures {
  site: (version: keyof typeof BINARIES) => Promise<Site>;
  /** A page in a browser of its own, with this name registered. A script error fails the test. */
  visit: (site: Site, name?: string) => Promise<Page>;
}

export const test = base.extend<Fixtures>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's dependencies from this pattern.
  site: async ({}, use, testInfo) => {
    const sites: Site[] = [];
    await use(async (version) => {
      const site = new Site(testInfo.outputPath(`site-${sites.length}`));
      sites.push(site);
      await site.serve(version);
      return site;
    });
    await Promise.all(sites.map((site) => site.stop()));
  },
  visit: async ({ browser }, use) => {
    const contexts: BrowserContext[] = [];
    const errors: Error[] = [];
    await use(async (site, name) => {
      const context = await browser.newContext({ baseURL: site.url });
      contexts.push(context);
      context.on('weberror', (error) => errors.push(error.error()));
      await skipPainting(context);
      if (name) await expect(await context.request.post('./api/register', { data: { name, password: 'correct horse' } })).toBeOK();
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors).toEqual([]);
  },
});
