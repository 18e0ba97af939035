import dameoDiagonal from '../../../../crates/engine/nets/dameo-diagonal.bin?url';
import dameo from '../../../../crates/engine/nets/dameo.bin?url';
import turkish from '../../../../crates/engine/nets/turkish.bin?url';
import { Engine, type Variant } from '../../generated/wasm/engine';
import { loadEngine } from './load';
import { perform } from './perform';
import type { Job, Reply } from './protocol';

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

addEventListener('message', ({ data }: MessageEvent<Job>) => {
  engineFor(data.variant).then((engine) => perform(engine, data, reply)).then(
    (answer) => reply({ answer }),
    (error: unknown) => reply({ error: error instanceof Error ? error.message : JSON.stringify(error) }),
  );
});
