/** The smallest module that uses SIMD: one function, with a local of type `v128`. The service worker gets a copy. */
export const SIMD_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 6, 1, 4, 1, 1, 123, 11];

export const hasSimd = (): boolean => WebAssembly.validate(new Uint8Array(SIMD_PROBE));
