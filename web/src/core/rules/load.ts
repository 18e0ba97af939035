import init from '../../generated/wasm/dama_wasm';

let loading: Promise<unknown> | undefined;

/** Fetches and starts the WebAssembly module, once. After a failure it may be called again. */
export function loadRules(): Promise<unknown> {
  return (loading ??= init().catch((error: unknown) => {
    loading = undefined;
    throw error;
  }));
}
