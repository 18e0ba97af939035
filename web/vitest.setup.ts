// Node cannot fetch a file, so unit tests start the modules from their bytes.
import { readFileSync } from 'node:fs';
import * as engine from './src/generated/wasm/engine';
import * as pdn from './src/generated/wasm/pdn';
import * as rules from './src/generated/wasm/rules';
import * as tournament from './src/generated/wasm/tournament';

for (const [name, { initSync }] of Object.entries({ engine, pdn, rules, tournament })) {
  initSync({ module: readFileSync(new URL(`./src/generated/wasm/${name}_bg.wasm`, import.meta.url)) });
}

// Stored signals listen for other tabs, of which Node has none.
globalThis.addEventListener = () => undefined;
