import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Engine, type Analysis, type Line } from '../../generated/wasm/engine';
import { legalMoves } from '../rules';
import { perform } from './perform';
import type { Run, Task } from './protocol';
import { deepenInShares } from './shares';

const MOVES = [...'abcdefghijk'];
const LAST_DEPTH = 12;

/** Scores that differ from move to move, in an order that changes with each depth. */
function bestLines(moves: string[], depth: number, count: number): Line[] {
  const valued = moves.map((move) => ({ move, value: (((MOVES.indexOf(move) + 1) * depth * 5) % 13) - 6 }));
  const best = valued.sort((a, b) => b.value - a.value).slice(0, count);
  return best.map(({ move, value }) => ({ score: { kind: 'estimate', value }, expectedPoints: 0.5, moves: [move] }));
}

const analysis = (lines: Line[], depth: number): Analysis => ({ lines, depth, exact: false, nodes: 1, elapsedMs: 0 });

function worker({ failsAt = Infinity, loads = true, depths = new Set<number>() } = {}): Run {
  let busy = false;
  const run = async (task: Task): Promise<unknown> => {
    if (task.kind !== 'search') return loads ? undefined : new Promise(() => undefined);
    const { moves = [], depth = 0, lines = 1 } = task;
    if (depth >= failsAt) throw new Error('crashed');
    expect.soft(busy, 'two tasks at once').toBe(false);
    busy = true;
    await new Promise((resolve) => setTimeout(resolve));
    busy = false;
    depths.add(depth);
    const reached = Math.min(depth, LAST_DEPTH);
    return analysis(bestLines(moves, reached, lines), reached);
  };
  return run as Run;
}

async function expectTrueLists(workers: Run[], moves = MOVES): Promise<void> {
  const reports: Analysis[] = [];
  await deepenInShares(workers as [Run, ...Run[]], moves, analysis(bestLines(moves, 1, 3), 1), (deeper) => reports.push(deeper));
  expect(reports.map(({ depth }) => depth)).toEqual([2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 12]);
  for (const { lines, depth } of reports) expect(lines).toEqual(bestLines(moves, depth, 3));
}

test.each([1, 2, 3, 4])('%i workers all take part, and give the list that one search would at each depth', async (count) => {
  const searched = Array.from({ length: count }, () => new Set<number>());
  await expectTrueLists(searched.map((depths) => worker({ depths })));
  expect(searched.map((depths) => depths.has(LAST_DEPTH))).not.toContain(false);
});

test('a position with fewer moves than lines has them all', () => expectTrueLists([worker(), worker()], ['a', 'b']));

test('the others take over from a worker that fails or never loads', async () => {
  await expectTrueLists([worker({ failsAt: 7 }), worker({ loads: false }), worker({ failsAt: 4 }), worker()]);
});

test('the analysis fails when the last worker does', async () => {
  await expect(expectTrueLists([worker({ failsAt: 7 }), worker({ failsAt: 4 })])).rejects.toThrow('crashed');
});

test('real engines end with the proven lines that one engine finds, the quickest win first', async () => {
  const [variant, startFen] = ['turkish', 'W:WKa2,Kb8:BKe6'] as const;
  const network = readFileSync(new URL('../../../../crates/engine/nets/turkish.bin', import.meta.url));
  const real = (): Run => {
    const engine = new Engine(network, 0);
    return (async (task: Task) => perform(engine, { variant, startFen, moves: [], task }, () => undefined)) as Run;
  };
  const [own, moves] = [real(), legalMoves(variant, startFen)];
  const wins = (await own({ kind: 'search', lines: moves.length, depth: 1 })).lines.filter(({ score }) => score.kind === 'win');
  const lines = Math.min(3, wins.length);
  let last = await own({ kind: 'search', lines, depth: 1 });
  await deepenInShares([own, real(), real()], moves, last, (deeper) => (last = deeper));
  expect(last.lines.map(({ score }) => score)).toEqual(wins.slice(0, lines).map(({ score }) => score));
  expect(last.lines[0]?.score).toEqual({ kind: 'win', plies: 5 });
});
