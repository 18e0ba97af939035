import { test as base, type BrowserContext } from '@playwright/test';

/** Each new context would spend seconds painting wood that most tests never look at. */
export async function skipPainting(context: BrowserContext): Promise<void> {
  await context.route(/art\.worker/, (route) => route.fulfill({ contentType: 'text/javascript', body: '' }));
}

export const test = base.extend({
  context: async ({ context }, use) => {
    await skipPainting(context);
    await use(context);
  },
});
