import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { VARIANTS } from '../../core/rules';
import { dailyPuzzle, loadPuzzles, nextPuzzle } from './catalogue';

test.each(VARIANTS)('%s: every puzzle has an id of its own, and the app has a name for every theme', async (variant) => {
  const puzzles = await loadPuzzles(variant);
  const rows = readFileSync(new URL(`../../../../crates/engine/puzzles/${variant}.tsv`, import.meta.url), 'utf8').trim().split('\n').slice(1);
  expect(new Set(puzzles.map(({ id }) => id)).size).toBe(rows.length);
  expect(puzzles.map(({ themes }) => themes.join(' '))).toEqual(rows.map((row) => row.split('\t')[3]));
  expect(new Set([0, 1, 2, 3, 4].map((day) => dailyPuzzle(puzzles, 20_800 + day))).size).toBe(5);
});

test('the next puzzle suits the rating, and none comes twice until all have come', async () => {
  const puzzles = await loadPuzzles('turkish');
  expect(nextPuzzle(puzzles, 500, [])!.rating).toBeLessThan(nextPuzzle(puzzles, 2500, [])!.rating);
  const ids = puzzles.map(({ id }) => id);
  expect(nextPuzzle(puzzles, 1000, ids.slice(1))).toBe(puzzles[0]);
  expect(nextPuzzle(puzzles, 1000, ids)).toBeDefined();
});
