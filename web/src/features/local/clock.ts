import type { SavedClock } from '../../shared/saved-games/saved-game';

/** Time spent after an Undo is charged only down to this, so that pressing Redo never loses the game. */
const LEAST_AFTER_REDO_MS = 5000;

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
  return { ...clock, afterPlyMs: [...clock.afterPlyMs.slice(0, plies), Math.round(left)], spentMs: 0, undoneSpentMs: undefined };
}

/** The clock at the start of an earlier turn. It remembers the thinking that Undo interrupted. */
export function undoClock(clock: SavedClock): SavedClock {
  return { ...clock, spentMs: 0, undoneSpentMs: [...(clock.undoneSpentMs ?? []), clock.spentMs] };
}

/** The clock as the last Undo found it, less what the side to move after `plies` moves has spent since. */
export function redoClock(clock: SavedClock, plies: number): SavedClock {
  const interrupted = clock.undoneSpentMs ?? [];
  const isMovers = (ply: number): boolean => ply >= plies && (ply - plies) % 2 === 0;
  const leastLeft = Math.min(...clock.afterPlyMs.filter((_, ply) => isMovers(ply))) - Math.max(0, ...interrupted);
  const charge = Math.round(Math.max(0, Math.min(clock.spentMs, leastLeft - LEAST_AFTER_REDO_MS)));
  return {
    ...clock,
    afterPlyMs: clock.afterPlyMs.map((left, ply) => (isMovers(ply) ? left - charge : left)),
    spentMs: interrupted.at(-1) ?? 0,
    undoneSpentMs: interrupted.length > 1 ? interrupted.slice(0, -1) : undefined,
  };
}

/** How long the computer may think: enough is always kept for a long ending. */
export function thinkingBudgetMs(clock: SavedClock, plies: number): number {
  const left = remainingMs(clock, plies, true);
  return Math.max(1, Math.min(left / 2, left / 30 + clock.incrementMs * 0.8));
}
