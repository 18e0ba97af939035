import type { SavedClock } from '../../shared/saved-games/saved-game';

/** What the side that plays ply number `ply` (from 0) has when its turn begins. */
function timeAtTurn(clock: SavedClock, ply: number): number {
  return clock.afterPlyMs[ply - 2] ?? clock.initialMs;
}

/** The time left after `plies` moves, for the side to move or for the other. */
export function remainingMs(clock: SavedClock, plies: number, toMove: boolean): number {
  return toMove ? Math.max(0, timeAtTurn(clock, plies) - clock.spentMs) : timeAtTurn(clock, plies + 1);
}

/** The clock after the side to move has moved. The game's first move starts it, and earns no increment. */
export function pressClock(clock: SavedClock, plies: number): SavedClock {
  const left = remainingMs(clock, plies, true) + (plies === 0 ? 0 : clock.incrementMs);
  return { ...clock, afterPlyMs: [...clock.afterPlyMs.slice(0, plies), Math.round(left)], spentMs: 0 };
}

/** How long the computer may think: enough is always kept for a long ending. */
export function thinkingBudgetMs(clock: SavedClock, plies: number): number {
  const left = remainingMs(clock, plies, true);
  return Math.max(1, Math.min(left / 2, left / 30 + clock.incrementMs * 0.8));
}
