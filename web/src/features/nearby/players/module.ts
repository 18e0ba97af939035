import { moduleLoader } from '../../../core/wasm';
import init from '../../../generated/wasm/nearby';

export const loadNearby = moduleLoader(init);

/** The time of day, from a clock that never goes back. */
export const now = (): number => performance.timeOrigin + performance.now();

/** How long a goodbye may take to reach the other side. */
export const LEAVE_TIMEOUT_MS = 3000;
