import { test as base, expect } from '@playwright/test';
import { mkdirSync, writeFileSync } from 'node:fs';
import type { Driver } from './driver';
import { startFirefox } from './firefox';
import { startWebKit } from './webkit';

const BROWSERS = { Firefox: startFirefox, WebKit: startWebKit };
const OFTEN = { intervals: [100] };

/** In the page: the middle of the control with this text or label, once a click there would reach it. */
function clickPoint(selector: string, name?: string) {
  const hasName = (element) => !name || [element.textContent.trim(), element.getAttribute('aria-label')].includes(name);
  const element = [...document.querySelectorAll(selector)].findLast((candidate) => hasName(candidate) && !candidate.disabled);
  if (!element || element.closest('dialog')?.getAnimations().length) return null;
  element.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = element.getBoundingClientRect();
  const point = [Math.round(x + width / 2), Math.round(y + height / 2)];
  return element.contains(document.elementFromPoint(...point)) ? point : null;
}

/** What a person does in a browser. Each step waits until it can be done. */
export class Tab {
  constructor(readonly driver: Driver) {}

  run(script, ...values) {
    return this.driver.evaluate(`(${script})(...${JSON.stringify(values)})`);
  }

  count(selector: string) {
    return this.run((all) => document.querySelectorAll(all).length, selector);
  }

  attribute(selector: string, name: string) {
    return this.run((one, key) => document.querySelector(one)?.getAttribute(key) ?? null, selector, name);
  }

  async waitFor(selector: string): Promise<void> {
    await expect.poll(() => this.count(selector), { ...OFTEN, message: selector }).toBeGreaterThan(0);
  }

  async expectText(text: string): Promise<void> {
    await expect.poll(() => this.run(() => document.body.innerText), OFTEN).toContain(text);
  }

  async click(selector: string, name?: string): Promise<void> {
    let point;
    await expect.poll(async () => (point = await this.run(clickPoint, selector, name)), { ...OFTEN, message: `${name ?? selector} can be clicked` }).toBeTruthy();
    await this.driver.click(...point);
  }

  /** Clicks a button, a link or a choice. */
  press(name: string): Promise<void> {
    return this.click('button, a, label', name);
  }

  /** Leaves a picture among the test's results. */
  async photograph(name: string): Promise<void> {
    writeFileSync(base.info().outputPath(`${name}.png`), await this.driver.screenshot());
  }
}

/** `launch` starts a browser with empty storage, which is closed when the test ends. */
export const test = base.extend<{ launch: (name: keyof typeof BROWSERS, variables?: Record<string, string>) => Promise<Tab> }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  launch: async ({}, use, testInfo) => {
    const tabs: Tab[] = [];
    await use(async (name, variables) => {
      const folder = testInfo.outputPath(name);
      mkdirSync(folder, { recursive: true });
      const tab = new Tab(await BROWSERS[name](folder, variables));
      tabs.push(tab);
      return tab;
    });
    if (testInfo.status !== 'passed') await Promise.allSettled(tabs.map((tab, index) => tab.photograph(`failure-${index}`)));
    await Promise.all(tabs.map((tab) => tab.driver.close()));
  },
});
