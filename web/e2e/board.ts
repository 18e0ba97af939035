import { expect, type Locator, type Page } from '@playwright/test';

export const square = (page: Page, name: string): Locator => page.locator(`.board [data-square=${name}]`);

const status = (page: Page): Locator => page.locator('.board [data-fen]');

/** The position that the board shows, or is on its way to showing. */
export async function boardFen(page: Page): Promise<string> {
  return (await status(page).getAttribute('data-fen')) ?? '';
}

export async function expectFen(page: Page, fen: string): Promise<void> {
  await expect(status(page)).toHaveAttribute('data-fen', fen);
}

/** Waits until the user may move and nothing is sliding. */
export async function waitForTurn(page: Page): Promise<void> {
  await expect(page.locator('.board [data-on-turn=true][data-busy=false]')).toBeAttached();
}

export async function tapSquares(page: Page, ...names: string[]): Promise<void> {
  for (const name of names) await square(page, name).click();
}

export async function centreOf(page: Page, name: string): Promise<[x: number, y: number]> {
  const box = await square(page, name).boundingBox();
  if (!box) throw new Error(`The square ${name} is not on screen.`);
  return [box.x + box.width / 2, box.y + box.height / 2];
}

export async function dragPiece(page: Page, from: string, to: string): Promise<void> {
  await square(page, from).hover();
  await page.mouse.down();
  await page.mouse.move(...(await centreOf(page, to)), { steps: 4 });
  await page.mouse.up();
}

/** Plays a move such as `e3-e4` or `f3xf5xd5` by tapping each of its squares, once it is the user's turn. */
export async function playMove(page: Page, notation: string): Promise<void> {
  await waitForTurn(page);
  const before = await boardFen(page);
  await tapSquares(page, ...notation.split(/[-x]/));
  await expect(status(page), `${notation} is played`).not.toHaveAttribute('data-fen', before);
}

/** The squares that carry a kind of mark, such as `target` or `must`, in order. */
export async function expectMarks(page: Page, kind: string, squares: string[]): Promise<void> {
  const marked = (): Promise<(string | undefined)[]> =>
    page.locator(`.board-mark.board-${kind}`).evaluateAll((marks) => marks.map((mark) => mark.dataset.at).sort());
  await expect.poll(marked).toEqual(squares);
}

/** The piece that is drawn on a square, which in mid-move differs from the position. */
export const drawnPiece = (page: Page, name: string): Locator => page.locator(`.board .board-piece[data-at=${name}]:not([data-state=gone])`);
