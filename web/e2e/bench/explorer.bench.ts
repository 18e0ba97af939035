import { expect, test as base, type Page } from '@playwright/test';
import { seededRandom } from '../../src/core/random';
import { legalMoves, readMove, variantFacts } from '../../src/generated/wasm/rules.js';
import { button, chooseFile } from '../game';
import { startStaticHost } from '../static-host';

const GAMES = 10_000;
const PLIES = 80;
const TARGET_MS = 50;
/** The first few moves of the start are each followed this far, and back again. */
const [LINES, DEPTH] = [5, 10];

/** Random games that favour a few moves, so that many share their first positions, as real ones do. */
function library(): string {
  const random = seededRandom(18);
  const games = new Set<string>();
  while (games.size < GAMES) {
    const moves: string[] = [];
    let fen = variantFacts('turkish').startFen;
    for (let legal = legalMoves('turkish', fen); legal.length > 0 && moves.length < PLIES; legal = legalMoves('turkish', fen)) {
      moves.push(legal[Math.floor(random() ** 4 * legal.length)]);
      fen = readMove('turkish', fen, moves.at(-1)).after;
    }
    games.add(moves.join(' '));
  }
  return [...games].map((moves, number) => `[Event "Game ${number}"]\n[GameType "30"]\n${moves} ${['1-0', '1/2-1/2', '0-1'][number % 3]}\n`).join('\n');
}

/** From a click until the explorer's answer is laid out, with the longest task of 50 ms or more on the way. Timed in the page. */
function timeClick(page: Page, selector: string): Promise<{ ms: number; longestTaskMs: number }> {
  return page.evaluate(async (target) => {
    const list = document.querySelector('.explorer-moves');
    const tasks: PerformanceEntry[] = [];
    const observer = new PerformanceObserver((found) => tasks.push(...found.getEntries()));
    observer.observe({ type: 'longtask' });
    const start = performance.now();
    await new Promise<void>((answered) => {
      const changes = new MutationObserver(() => list.ariaBusy === 'false' && answered(changes.disconnect()));
      changes.observe(list, { attributeFilter: ['aria-busy'] });
      document.querySelector<HTMLElement>(target).click();
    });
    list.getBoundingClientRect();
    const ms = performance.now() - start;
    tasks.push(...observer.takeRecords());
    observer.disconnect();
    return { ms, longestTaskMs: Math.max(0, ...tasks.map(({ duration }) => duration)) };
  }, selector);
}

// The committed bundle is served, unless DAMA_URL names a server that is already running.
const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  baseURL: async ({}, use) => {
    const host = await startStaticHost();
    await use(process.env.DAMA_URL ?? host.url);
    host.stop();
  },
});
test.use({ viewport: { width: 390, height: 844 } });

test('the opening explorer over 10,000 saved games', async ({ page }) => {
  test.setTimeout(600_000);
  const pdn = library();
  await page.goto('./#/import');
  await chooseFile(page, pdn);
  await expect(page.getByText(/10,000 games/)).toBeVisible({ timeout: 400_000 });

  // A fresh page has no index. The engine stays on, as it is for a player.
  await page.goto('about:blank');
  await page.goto('./#/analysis?variant=turkish&explorer=1');
  await expect(page.locator('.explorer-verdict').first()).not.toBeEmpty();
  await page.waitForTimeout(3000);
  const first = await timeClick(page, '.explorer .segmented label:nth-child(2) input');
  const counts = await page.locator('.explorer li .explorer-count').evaluateAll((cells) => cells.map((cell) => Number(cell.firstChild.textContent.replaceAll(',', ''))));
  expect(counts.reduce((sum, count) => sum + count)).toBe(GAMES);

  const times: number[] = [];
  const step = async (selector: string): Promise<void> => {
    await page.waitForTimeout(300);
    times.push((await timeClick(page, selector)).ms);
  };
  for (let line = 1; line <= LINES; line++) {
    for (let ply = 0; ply < DEPTH; ply++) await step(`.explorer li:nth-child(${ply === 0 ? line : 1}) button`);
    for (let ply = 0; ply < DEPTH; ply++) await step('.toolbar button:nth-child(3)');
    await expect(button(page, 'Back')).toBeDisabled();
  }
  times.sort((a, b) => a - b);
  const figures = { firstAnswerMs: first.ms, longestTaskMs: first.longestTaskMs, medianMs: times[times.length >> 1], worstMs: times.at(-1) };
  const plies = pdn.match(/[a-h][1-8] /g).length;
  console.log(JSON.stringify({ games: GAMES, plies, answers: times.length, targetMs: TARGET_MS, ...figures }, (_, value) => (typeof value === 'number' ? Math.round(value) : value)));
});
