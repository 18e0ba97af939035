import { test as base, type BrowserContext } from '@playwright/test';

/** Each new context would spend seconds painting wood that most tests never look at. */
export async function skipPainting(context: BrowserContext): Promise<void> {
  // Not by serving another script, which the service worker would refuse to keep.
  await context.addInitScript(() => {
    const idle = (): unknown => Object.assign(new EventTarget(), { postMessage: () => undefined });
    globalThis.Worker = new Proxy(Worker, { construct: (Real, [url, options]) => (String(url).includes('art.worker') ? idle() : new Real(url, options)) });
  });
}

export const test = base.extend({
  context: async ({ context }, use) => {
    await skipPainting(context);
    await use(context);
  },
});
