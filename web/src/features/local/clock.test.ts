import { expect, test } from 'vitest';
import { clockText } from '../../shared/game-view/clock-text';
import { pressClock, remainingMs, thinkingBudgetMs } from './clock';

test.each([[3_900_000, '1:05:00'], [299_999, '4:59'], [10_000, '0:10'], [9_449, '0:09.4'], [-5, '0:00.0']])('%i ms reads %s', (ms, text) => {
  expect(clockText(ms)).toBe(text);
});

test.each([0, 2000, 20_000])('the computer never runs out of time by thinking, with an increment of %i ms', (incrementMs) => {
  let clock = { initialMs: 60_000, incrementMs, afterPlyMs: [], spentMs: 0 };
  for (let plies = 0; plies < 300; plies++) {
    clock = { ...clock, spentMs: thinkingBudgetMs(clock, plies) };
    expect(remainingMs(clock, plies, true)).toBeGreaterThan(0);
    clock = pressClock(clock, plies);
  }
});
