import { expect, test } from '@playwright/test';
import { expectAccessible } from './accessibility';

for (const [locale, heading] of [['de-DE', 'This browser is too old for Dama'], ['tr-TR', 'Bu tarayıcı Dama için çok eski']]) {
  test(`an old browser in ${locale}, which cannot even parse the app, is told that it is too old`, async ({ browser }) => {
    const page = await (await browser.newContext({ locale })).newPage();
    await page.addInitScript(() => (CSS.supports = () => false));
    await page.route(/assets\/(index|shell)-.*\.js/, (route) => route.fulfill({ contentType: 'text/javascript', body: 'syntax from the future' }));
    await page.goto('./');
    await expect(page.getByRole('heading')).toHaveText(heading);
    await expectAccessible(page);
    await page.context().close();
  });
}

test('a browser that does not know the policy’s word for WebAssembly is too old, and the app does not start', async ({ page }) => {
  await page.route('./', async (route) => {
    const response = await route.fetch();
    const policy = response.headers()['content-security-policy'].replace("'wasm-unsafe-eval'", '');
    await route.fulfill({ response, headers: { ...response.headers(), 'content-security-policy': policy } });
  });
  await page.goto('./');
  await expect(page.getByRole('heading')).toHaveText('This browser is too old for Dama');
  await expect(page.locator('#app')).toBeEmpty();
});
