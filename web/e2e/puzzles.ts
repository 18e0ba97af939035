// Plays whichever Turkish puzzle is on the board, by looking it up in the engine's file.
import type { Locator, Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { legalMoves, readMove } from '../src/generated/wasm/rules.js';
import { boardFen, waitForTurn } from './board';
import { playMoves } from './game';

const ROWS = readFileSync(new URL('../../crates/engine/puzzles/turkish.tsv', import.meta.url), 'utf8').split('\n');

export const figure = (page: Page, name: string): Locator => page.locator('.puzzle-figures div', { hasText: name }).locator('dd');

/** Stops the date: midnight would change the puzzle, and some days' are so hard that a miss costs a beginner nothing. */
export const fixDailyPuzzle = (page: Page): Promise<void> => page.clock.setFixedTime(new Date(2027, 0, 5, 12));

/** The solution, and then the other lines. */
export async function solutions(page: Page): Promise<string[][]> {
  await waitForTurn(page);
  const fen = await boardFen(page);
  const [, solution, , , ...others] = ROWS.find((row) => row.startsWith(`${fen}\t`)).split('\t');
  return [solution, ...others].map((line) => line.split(' '));
}

export const solve = (page: Page, line: string[]): Promise<void> => playMoves(page, ...line.filter((_, ply) => ply % 2 === 0));

/** A first move that no line begins with, by any route. */
export async function wrongMove(page: Page): Promise<string> {
  const [lines, fen] = [await solutions(page), await boardFen(page)];
  const after = (move: string): string => readMove('turkish', fen, move).after;
  return legalMoves('turkish', fen).find((move) => lines.every(([first]) => after(first) !== after(move)));
}
