import { readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { Engine, type Analysis, type Line, type Score } from '../../generated/wasm/engine';
import { legalMoves } from '../rules';
import { perform } from './perform';
import type { Listeners, Run, Task } from './protocol';
import { searchInShares } from './shares';

type Scores = (move: string, depth: number) => Score;

const MOVES = [...'abcdefghijk'];
const estimate = (value: number): Score => ({ kind: 'estimate', value });
/** The moves in their order, half a man apart. Each depth has scores of its own. */
const steady: Scores = (move, depth) => estimate(1000 * depth - 50 * MOVES.indexOf(move));

function analysis(scores: Scores, moves: string[], depth: number, count: number): Analysis {
  const worth = ({ score }: Line): number => (score.kind === 'estimate' ? score.value : score.kind === 'win' ? 1e5 - score.plies : -1e5);
  const lines = moves.map((move) => ({ score: scores(move, depth), expectedPoints: 0.5, moves: [move] })).sort((a, b) => worth(b) - worth(a));
  return { lines: lines.slice(0, count), depth, exact: false, nodes: 1, elapsedMs: 0 };
}

/** Gets as far as `deepest`. */
function worker(scores: Scores, deepest: number): Run {
  const run = async (task: Task, { onProgress }: Listeners = {}): Promise<void> => {
    for (let depth = 1; task.kind === 'search' && depth <= deepest; depth++) {
      onProgress?.(analysis(scores, task.moves!, depth, task.lines!));
      await Promise.resolve();
    }
  };
  return run as Run;
}

async function reportsOf(workers: Run[], moves = MOVES): Promise<Analysis[]> {
  const reports: Analysis[] = [];
  await searchInShares(workers as [Run, ...Run[]], moves, analysis(steady, moves, 1, 3), 1, (report) => reports.push(report));
  return reports;
}

const lastMoves = (reports: Analysis[]): string => reports.at(-1)!.lines.map(({ moves }) => moves[0]).join('');

afterEach(() => vi.useRealTimers());

test.each([1, 2, 3, 4])('%i workers give the list of one search, as deep as the slowest gets', async (count) => {
  const reports = await reportsOf(Array.from({ length: count }, (_, index) => worker(steady, 5 + index)));
  expect(new Set(reports.map(({ depth }) => depth))).toEqual(new Set([1, 2, 3, 4, 5]));
  for (const { lines, depth } of reports) expect(lines).toEqual(analysis(steady, MOVES, depth, 3).lines);
});

test('a position with fewer moves than lines has them all', async () => {
  expect(lastMoves(await reportsOf([worker(steady, 2), worker(steady, 2)], ['a', 'b']))).toBe('ab');
});

test.each([
  [11, 'eg'],
  [10, 'egb'],
])('when one share has the two best moves, and its third is unknown, a line %i behind makes the list %s', async (gap, list) => {
  const values: Record<string, number> = { e: 101, g: 100, b: 100 - gap };
  const scores: Scores = (move) => estimate(values[move] ?? 0);
  expect(lastMoves(await reportsOf([worker(scores, 2), worker(scores, 2)]))).toBe(list);
});

test('a share that ends with a proof does not hold the others back', async () => {
  const losing: Scores = () => ({ kind: 'loss', plies: 2 });
  const reports = await reportsOf([worker(steady, 9), worker(steady, 9), worker(losing, 4)]);
  expect([reports.at(-1)?.depth, lastMoves(reports)]).toEqual([9, 'abd']);
});

test('a worker that cannot load, or never does, gets no share', async () => {
  vi.useFakeTimers();
  const reports = reportsOf([worker(steady, 3), () => Promise.reject(new Error('offline')), () => new Promise(() => undefined)]);
  await vi.runAllTimersAsync();
  expect(lastMoves(await reports)).toBe('abc');
});

test('real engines find the quickest win, whichever of them has it', async () => {
  const [variant, startFen] = ['turkish', 'W:WKa2,Kb8:BKe6'] as const;
  const network = readFileSync(new URL('../../../../crates/engine/nets/turkish.bin', import.meta.url));
  const real = (): Run => {
    const engine = new Engine(network, 0);
    const run = async (task: Task, { onProgress }: Listeners = {}): Promise<unknown> =>
      perform(engine, { variant, startFen, moves: [], task: { ...task, timeMs: undefined, depth: 3 } }, (reply) => 'progress' in reply && onProgress?.(reply.progress));
    return run as Run;
  };
  const [own, moves] = [real(), legalMoves(variant, startFen)];
  const all = await own({ kind: 'search', lines: moves.length });
  let last = { ...all, lines: all.lines.slice(-3) };
  await searchInShares([own, real(), real()], moves, last, 1, (report) => (last = report));
  expect(last.lines[0]?.score).toEqual({ kind: 'win', plies: 5 });
  expect(last.lines[1]?.score).toEqual(all.lines[1]?.score);
});
