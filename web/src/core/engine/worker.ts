import dameoDiagonal from '../../../../crates/engine/nets/dameo-diagonal.bin?url';
import dameo from '../../../../crates/engine/nets/dameo.bin?url';
import turkish from '../../../../crates/engine/nets/turkish.bin?url';
import { Engine, GameHistory, type Analysis, type Variant } from '../../generated/wasm/engine';
import { loadEngine } from './load';
import type { Answers, Job, Reply } from './protocol';

const NETWORKS: Record<Variant, string> = { turkish, dameo, 'dameo-diagonal': dameoDiagonal };

/** One engine at a time, to keep the memory small. */
let loaded: { variant: Variant; engine: Engine } | undefined;

const reply = (message: Reply): void => postMessage(message);

async function engineFor(variant: Variant): Promise<Engine> {
  if (loaded?.variant === variant) return loaded.engine;
  const [response] = await Promise.all([fetch(NETWORKS[variant]), loadEngine()]);
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
  const network = new Uint8Array(await response.arrayBuffer());
  loaded?.engine.free();
  loaded = { variant, engine: new Engine(network, Math.random() * 2 ** 32) };
  return loaded.engine;
}

async function perform({ variant, startFen, moves, task }: Job): Promise<Answers[keyof Answers]> {
  const engine = await engineFor(variant);
  if (task.kind === 'prepare') return undefined;
  const history = new GameHistory(variant, startFen, moves);
  try {
    if (task.kind === 'play') return engine.play(history, task.rating, task.timeMs);
    if (task.kind === 'draw') return engine.acceptsDraw(history, task.side === 'white');
    if (task.kind === 'review') return engine.review(history, { report: (done) => reply({ done }) });
    if (task.kind === 'lastMove') return engine.reviewLastMove(history);
    const report = (progress: Analysis): void => reply({ progress });
    return engine.search(history, task.lines ?? 1, task.timeMs, task.nodes, task.depth, { report });
  } finally {
    history.free();
  }
}

addEventListener('message', ({ data }: MessageEvent<Job>) => {
  perform(data).then(
    (answer) => reply({ answer }),
    (error: unknown) => reply({ error: error instanceof Error ? error.message : JSON.stringify(error) }),
  );
});
