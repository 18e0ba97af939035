// An analysis on several workers: each searches a share of the first moves, and all go one depth at a time, so that
// the scores in a list can be compared.
import type { Analysis, Line, Score } from '../../generated/wasm/engine';
import type { Run } from './protocol';

interface Share {
  run: Run;
  /** Its moves that have no line yet. */
  moves: string[];
  /** How many lines to ask it for next. */
  lines: number;
  /** The worst line that it has given: none of `moves` is better. */
  bound?: Line;
}

/** Above any estimate. */
const WIN = 1e6;

function merit(score: Score): number {
  if (score.kind === 'estimate') return score.value;
  return score.kind === 'win' ? WIN - score.plies : score.plies - WIN;
}

/**
 * An exact score costs far more than showing that a move is worse than another. So the leading moves get workers to
 * themselves, and the other workers look for one line each. A move stays where it was if it can, for the hash table.
 */
function divide(workers: Run[], moves: string[], best: Line[]): Share[] {
  const leaders = workers.length > 1 ? moves.filter((move) => best.slice(0, -1).some((line) => line.moves[0] === move)) : [];
  const forLeaders = Math.min(leaders.length, workers.length - 1);
  const workerOf = (move: string, index: number): number =>
    leaders.includes(move) ? leaders.indexOf(move) % forLeaders : forLeaders + (index % (workers.length - forLeaders));
  return workers.map((run, worker) => {
    const own = moves.filter((move, index) => workerOf(move, index) === worker);
    return { run, moves: own, lines: worker < forLeaders ? own.length : 1 };
  });
}

/** The best lines of all shares at one depth, and whether none of them would change at a greater one. */
async function searchDepth(shares: Share[], depth: number, wanted: number): Promise<{ lines: Line[]; nodes: number; final: boolean }> {
  const found: Line[] = [];
  const finals = new Set<Line>();
  let nodes = 0;
  const ask = async (share: Share): Promise<void> => {
    const answer = await share.run({ kind: 'search', moves: share.moves, lines: share.lines, depth });
    found.push(...answer.lines);
    nodes += answer.nodes;
    // The engine stops short only with a proof, or at its greatest depth.
    if (answer.depth < depth) for (const line of answer.lines) finals.add(line);
    share.moves = share.moves.filter((move) => !answer.lines.some((line) => line.moves[0] === move));
    share.bound = answer.lines.at(-1);
  };
  for (;;) {
    found.sort((a, b) => merit(b.score) - merit(a.score));
    // A share whose worst line is not the list's last may hide a move that belongs in the list.
    const open = shares.filter(({ moves, bound }) => moves.length > 0 && (!bound || found.indexOf(bound) < wanted - 1));
    if (open.length === 0) break;
    // Even after a failure, wait for the others: a worker takes one task at a time.
    for (const result of await Promise.allSettled(open.map(ask))) if (result.status === 'rejected') throw result.reason;
  }
  const lines = found.slice(0, wanted);
  return { lines, nodes, final: lines.every((line) => finals.has(line)) };
}

/** Reports each depth beyond `first`, with as many lines, until they are proven. Fails only if every worker does. */
export async function deepenInShares([own, ...helpers]: [Run, ...Run[]], moves: string[], first: Analysis, onProgress: (deeper: Analysis) => void): Promise<void> {
  const ready = new Set<Run>();
  const enlist = (run: Run): void => {
    const watched: Run = (task) =>
      run(task).catch((reason: unknown) => {
        ready.delete(watched);
        throw reason;
      });
    ready.add(watched);
  };
  enlist(own);
  // A helper joins at the first depth after it has loaded, and is not missed if it never does.
  for (const helper of helpers) helper({ kind: 'prepare' }).then(() => enlist(helper), () => undefined);

  const began = performance.now();
  for (let last = first; ; ) {
    const depth = last.depth + 1;
    const result = await searchDepth(divide([...ready], moves, last.lines), depth, first.lines.length).catch((reason: unknown) => {
      if (ready.size === 0) throw reason;
    });
    if (!result) continue;
    const elapsedMs = first.elapsedMs + performance.now() - began;
    last = { ...last, lines: result.lines, depth: result.final ? last.depth : depth, nodes: last.nodes + result.nodes, elapsedMs };
    onProgress(last);
    if (result.final) return;
  }
}
