// How many engines this device can afford at once.

const MOST = 8;
/** A phone's further cores are slow ones, and it pays for them in heat and battery. */
const MOST_ON_A_PHONE = 2;

export function poolSize(): number {
  // Only Chromium tells the memory, in gigabytes.
  const { hardwareConcurrency = 1, deviceMemory = MOST }: { hardwareConcurrency?: number; deviceMemory?: number } = navigator;
  const most = matchMedia('(pointer: coarse)').matches ? MOST_ON_A_PHONE : MOST;
  return Math.max(1, Math.min(most, hardwareConcurrency, Math.floor(deviceMemory)));
}
