// Which day a daily puzzle counts for.
import { isDailyOn } from './catalogue';
import type { Puzzle } from './puzzle';

/** The day that an address remembers, for Back or a reload past midnight. An older one cannot mend a streak. */
export const openingDay = (query: URLSearchParams, today: number): number => (query.get('day') === String(today - 1) ? today - 1 : today);

/** A puzzle that was begun before midnight counts for its own day. Undefined if it is not a daily puzzle. */
export const dailyDay = (puzzle: Puzzle, openedOn: number, today: number): number | undefined => [openedOn, today].find((day) => isDailyOn(puzzle, day));
