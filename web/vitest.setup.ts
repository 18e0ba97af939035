// Node cannot fetch a file, so unit tests start the module from its bytes.
import { readFileSync } from 'node:fs';
import { initSync } from './src/generated/wasm/dama_wasm';

initSync({ module: readFileSync(new URL('./src/generated/wasm/dama_wasm_bg.wasm', import.meta.url)) });
