import init from '../../generated/wasm/engine';
import simdBuild from '../../generated/wasm/engine_simd_bg.wasm?url';
import { hasSimd } from '../wasm/simd';

/** Starts the faster of the engine's two builds that this browser can run. Both search the same nodes. */
export function loadEngine(): Promise<unknown> {
  // A browser that has gained SIMD since it copied the app has only the plain build when it is offline.
  return hasSimd() ? init({ module_or_path: simdBuild }).catch(() => init()) : init();
}
