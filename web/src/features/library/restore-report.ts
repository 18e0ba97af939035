import { restoreEffects } from '../../shared/game-import/restore';
import type { Entry } from '../../shared/saved-games/entry';

/** What a restore changed on the device, and what it left out. */
export interface RestoreReport {
  /** Games that are new to the list, or different. */
  games: number;
  /** Of them, those that had been deleted here. */
  undeleted: number;
  /** Games that now have a further version. */
  diverged: number;
  results: number;
  /** The games whose results stay out, since the statistics were reset. */
  uncounted: string[];
  /** Settings or progress changed. */
  sections: boolean;
  /** Lines that could not be read. */
  damaged: number;
  cutShort: boolean;
}

export const emptyReport = (): RestoreReport => ({ games: 0, undeleted: 0, diverged: 0, results: 0, uncounted: [], sections: false, damaged: 0, cutShort: true });

export function addToReport(report: RestoreReport, before: Entry, after: Entry, other: Entry): void {
  const { games, undeleted, diverged, result, uncounted } = restoreEffects(before, after, other);
  report.games += games;
  report.undeleted += Number(undeleted);
  report.diverged += Number(diverged);
  report.results += Number(result);
  if (uncounted) report.uncounted.push(after.record.id);
}
