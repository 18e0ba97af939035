// The numbers of the scale of strength.
import type { Variant } from '../rules';

/** Where levels 1 to 8 stand, from end to end. A test compares them with the engine's, which the first screen does not load. */
export const LEVEL_RATINGS = [600, 1000, 1400, 1800, 2200, 2600, 3000, 3400] as const;

/** Where release 1's levels 1 to 7 stand, by 200 games each against the scale. Its level 8 was full strength. */
export const RELEASE_1_RATINGS: Record<Variant, readonly number[]> = {
  turkish: [600, 950, 1300, 1600, 1900, 2100, 2350],
  dameo: [600, 900, 1250, 1500, 1800, 1950, 2200],
  'dameo-diagonal': [600, 950, 1300, 1600, 1950, 2100, 2250],
};
