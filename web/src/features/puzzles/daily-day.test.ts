import { expect, test } from 'vitest';
import { loadDaily } from './catalogue';
import { dailyDay, openingDay } from './daily-day';

const DAY = 20_800;

test('a daily puzzle that is opened again past midnight counts for its own day, but not a day later, nor from a plain link', async () => {
  const puzzle = await loadDaily('turkish', DAY);
  const countsFor = (query: string, today: number): number | undefined => dailyDay(puzzle, openingDay(new URLSearchParams(query), today), today);
  expect([DAY, DAY + 1, DAY + 2].map((today) => countsFor(`day=${DAY}`, today))).toEqual([DAY, DAY, undefined]);
  expect([countsFor('', DAY), countsFor('', DAY + 1), countsFor(`day=${DAY}`, DAY - 1)]).toEqual([DAY, undefined, undefined]);
});
