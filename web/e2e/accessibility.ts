import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

/** Checks what is on screen with axe, in light and dark, and that its controls are 44 px or more. */
export async function expectAccessible(page: Page): Promise<void> {
  await expect(page.locator('main h1').first()).toBeAttached();
  // axe passes over text on a picture or a gradient, so it is shown the plain colour beneath.
  await page.evaluate(() => {
    const plain = new CSSStyleSheet();
    plain.replaceSync('*:not(.board *) { background-image: none !important } body::before { display: none }');
    document.adoptedStyleSheets = [plain];
  });
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    // The app has no frames, so axe needs no second page to join their results in.
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
    // Only colours differ between the two.
    const { violations } = await (colorScheme === 'dark' ? axe.withRules(['color-contrast', 'link-in-text-block']) : axe).analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${colorScheme}: ${id}: ${node.target.join(' ')}: ${node.failureSummary}`),
    );
    expect(found).toEqual([]);
  }
  await page.evaluate(() => void (document.adoptedStyleSheets = []));
  const tooSmall = await page.locator('button, a, input, select, textarea, summary').evaluateAll((controls) =>
    controls
      .filter((control) => control.checkVisibility() && !control.closest('[role=grid], .board'))
      .filter((control) => {
        const { width, height } = (control.closest('label') ?? control).getBoundingClientRect();
        return Math.min(width, height) < 43.5;
      })
      .map((control) => control.outerHTML.slice(0, 120)),
  );
  expect(tooSmall).toEqual([]);
}
