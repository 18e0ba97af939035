import { defineConfig } from '@playwright/test';
import { existsSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';

function launching(...names: string[]): { executablePath: string; args: string[] } {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const candidates = [...names, 'chromium', 'chromium-browser', 'google-chrome'].flatMap((name) => folders.map((folder) => join(folder, name)));
  const executablePath = process.env.DAMA_CHROMIUM ?? candidates.find((path) => existsSync(path));
  if (!executablePath) throw new Error('Chromium is not on PATH. Install it, or set DAMA_CHROMIUM.');
  return { executablePath, args: ['--disable-gpu', '--disable-quic', '--disable-background-networking'] };
}

/** For what the headless shell lacks: installing, notifications, Bluetooth and cameras. */
export const WHOLE_BROWSER = { launchOptions: launching() };

// The tests start the real binary, unless DAMA_URL names a server that is already running.
export const BINARY = process.env.DAMA_BIN ?? resolve(import.meta.dirname, '../target/debug/dama');
const address = `127.0.0.1:${process.env.DAMA_E2E_PORT ?? 5190}`;
const dataDir = resolve(import.meta.dirname, 'test-results/server-data');

export default defineConfig({
  testDir: 'e2e',
  // One more than two cores, since a test spends a third of its time waiting.
  workers: 3,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: process.env.DAMA_FAILURES ? [['list'], ['./e2e/failures.ts', { file: process.env.DAMA_FAILURES }]] : 'list',
  use: {
    baseURL: process.env.DAMA_URL ?? `http://${address}/`,
    locale: 'en-GB',
    viewport: { width: 1280, height: 800 },
    reducedMotion: 'reduce',
    // Or every test would copy the whole app for offline use. The tests of that allow it.
    serviceWorkers: 'block',
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
    // It opens no window for each context, and so takes a quarter less time.
    launchOptions: launching('chromium-headless-shell'),
  },
  webServer: process.env.DAMA_URL
    ? undefined
    : {
        command: `"${BINARY}" serve --listen ${address}`,
        // There is no such adapter, so a developer's own is left alone.
        env: { DAMA_BLUETOOTH_ADAPTER: 'hci99', DAMA_DATA_DIR: dataDir, DAMA_PLAYERS_PER_ADDRESS: '1000', DAMA_PUSH_HOST: address },
        url: `http://${address}/healthz`,
      },
});
