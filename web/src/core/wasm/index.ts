/** Makes a function that fetches and starts a WebAssembly module, once. After a failure it may be called again. */
export function moduleLoader(init: () => Promise<unknown>): () => Promise<unknown> {
  let loading: Promise<unknown> | undefined;
  return () =>
    (loading ??= init().catch((error: unknown) => {
      loading = undefined;
      throw error;
    }));
}
