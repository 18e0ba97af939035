import { execFileSync } from 'node:child_process';
import { launch } from 'puppeteer-core';
import type { Driver } from './driver';

/** Puppeteer already switches off updates, telemetry and the like. With no DNS, what it has missed cannot leave either. */
const PREFERENCES = {
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'dom.push.connection.enabled': false,
  'ui.prefersReducedMotion': 1,
  'intl.accept_languages': 'en-GB',
};

/** Debian's Firefox, with its profile in `folder`. */
export async function startFirefox(folder: string): Promise<Driver> {
  const executablePath = execFileSync('which', ['firefox-esr'], { encoding: 'utf8' }).trim();
  const start = async () => {
    const browser = await launch({
      browser: 'firefox',
      executablePath,
      userDataDir: folder,
      extraPrefsFirefox: PREFERENCES,
      defaultViewport: { width: 390, height: 844 },
      timeout: 90_000,
    });
    return browser.newPage();
  };
  let page = await start();
  const close = () => page.browser().close();
  return {
    goto: async (url) => void (await page.goto(url)),
    evaluate: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    chooseFile: async (path) => (await page.$('input[type=file]')).uploadFile(path),
    screenshot: () => page.screenshot(),
    restart: async () => {
      await close();
      page = await start();
    },
    close,
  };
}
