import { expect, test } from 'vitest';
import { pressClock, remainingMs, thinkingBudgetMs } from './clock';

test.each([0, 2000, 20_000])('the computer never runs out of time by thinking, with an increment of %i ms', (incrementMs) => {
  let clock = { initialMs: 60_000, incrementMs, afterPlyMs: [], spentMs: 0 };
  for (let plies = 0; plies < 300; plies++) {
    clock = { ...clock, spentMs: thinkingBudgetMs(clock, plies) };
    expect(remainingMs(clock, plies, true)).toBeGreaterThan(0);
    clock = pressClock(clock, plies);
  }
});
