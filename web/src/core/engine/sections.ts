// A review on several workers: each takes the next section of the game when it is free.
import type { Review } from '../../generated/wasm/engine';
import type { Run } from './protocol';

/** Hands out the sections until all are done, and gives the worker that finished last. Fails only if every worker does. */
function shareOut(workers: Run[], count: number, search: (run: Run, section: number) => Promise<void>): Promise<Run> {
  const waiting = Array.from({ length: count }, (_, section) => section);
  const idle: Run[] = [];
  let [unfinished, living] = [count, workers.length];
  return new Promise((resolve, reject) => {
    const lose = (reason: unknown): void => {
      if (--living === 0) reject(reason);
      const spare = idle.pop();
      if (spare) employ(spare);
    };
    const employ = (run: Run): void => {
      const section = waiting.shift();
      if (section === undefined) return void idle.push(run);
      const giveBack = (reason: unknown): void => {
        waiting.unshift(section);
        lose(reason);
      };
      search(run, section).then(() => (--unfinished === 0 ? resolve(run) : employ(run)), giveBack);
    };
    // A worker takes a section only once it has loaded, so that a stalled download holds nothing up.
    for (const run of workers) run({ kind: 'prepare' }).then(() => employ(run), lose);
  });
}

/** `onPlies` is told how many of the game's moves are done. */
export async function reviewInSections(workers: [Run, ...Run[]], onPlies: (plies: number) => void): Promise<Review> {
  const count = await workers[0]({ kind: 'countSections' });
  const findings: string[] = [];
  let total = 0;
  const counted = new Map<number, number>();
  const search = async (run: Run, section: number): Promise<void> => {
    const countPlies = (plies: number): void => {
      // A section that is searched again does not take the progress back.
      if (plies <= (counted.get(section) ?? 0)) return;
      counted.set(section, plies);
      onPlies(++total);
    };
    findings.push(...(await run({ kind: 'section', section }, { onPlies: countPlies })));
  };
  const run = count > 0 ? await shareOut(workers.slice(0, count), count, search) : workers[0];
  return run({ kind: 'review', findings });
}
