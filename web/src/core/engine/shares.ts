// An analysis on several workers: each searches a share of the first moves, and their lines of one depth are merged.
import type { Analysis, Line, Score } from '../../generated/wasm/engine';
import { sleep } from '../time';
import type { Run } from './protocol';

interface Share {
  moves: string[];
  /** One for each depth, from 1. */
  reports: Analysis[];
  /** It has ended with a proof, so its last report holds at every greater depth. */
  proven: boolean;
}

/** Above any estimate. */
const WIN = 1e6;
/** A tenth of a man, the step in which scores are shown. */
const TOLERANCE = 10;
/** A worker that takes longer to load is left out. */
const LOAD_MS = 2000;

function merit({ score }: { score: Score }): number {
  if (score.kind === 'estimate') return score.value;
  return score.kind === 'win' ? WIN - score.plies : score.plies - WIN;
}

/** The best lines at the greatest depth that every share has finished, since scores of two depths do not compare. */
function merge(shares: Share[], wanted: number): Analysis | undefined {
  const depths = shares.map(({ reports }) => reports.length);
  const depth = Math.min(Math.max(...depths), ...depths.filter((_, index) => !shares[index]!.proven));
  if (depth === 0) return undefined;
  const reports = shares.map((share) => share.reports[depth - 1] ?? share.reports.at(-1)!);
  // A move that has no line may be as good as its share's last line. The list ends before a line that it could beat.
  const hidden = Math.max(...reports.map(({ lines }, index) => (lines.length < shares[index]!.moves.length ? merit(lines.at(-1)!) : -Infinity)));
  const isSure = (line: Line): boolean => merit(line) + (line.score.kind === 'estimate' ? TOLERANCE : 0) >= hidden;
  const lines = reports.flatMap((report) => report.lines).sort((a, b) => merit(b) - merit(a));
  const nodes = reports.reduce((sum, report) => sum + report.nodes, 0);
  const elapsedMs = Math.max(...reports.map((report) => report.elapsedMs));
  return { lines: lines.filter(isSure).slice(0, wanted), exact: reports[0]!.exact, depth, nodes, elapsedMs };
}

async function loaded([own, ...helpers]: [Run, ...Run[]]): Promise<Run[]> {
  const ready = [own];
  const loading = helpers.map((helper) => helper({ kind: 'prepare' }).then(() => ready.push(helper)));
  await Promise.race([Promise.allSettled(loading), sleep(LOAD_MS)]);
  return [...ready];
}

/** Searches the position of `first` again, with no more workers than `moves`. Fails if a worker does after loading. */
export async function searchInShares(
  workers: [Run, ...Run[]],
  moves: string[],
  first: Analysis,
  timeMs: number,
  onProgress: (analysis: Analysis) => void,
): Promise<void> {
  const runs = await loaded(workers);
  // Dealt best first, so that the best moves are likely to be in different shares.
  const ranked = [...new Set([...first.lines.map((line) => line.moves[0]!), ...moves])];
  const shares = runs.map((_, own): Share => ({ moves: ranked.filter((_move, rank) => rank % runs.length === own), reports: [], proven: false }));
  // The lines cost far more than the other moves do: with all of them in each share, sharing would gain nothing.
  const lines = runs.length > 1 ? Math.max(1, first.lines.length - 1) : first.lines.length;
  const report = (): void => {
    const merged = merge(shares, first.lines.length);
    if (merged) onProgress(merged);
  };
  const search = async (share: Share, index: number): Promise<void> => {
    const add = (analysis: Analysis): void => {
      share.reports.push(analysis);
      report();
    };
    await runs[index]!({ kind: 'search', moves: share.moves, lines, timeMs }, { onProgress: add });
    share.proven = share.reports.at(-1)?.lines.every(({ score }) => score.kind !== 'estimate') ?? false;
    report();
  };
  await Promise.all(shares.map(search));
}
