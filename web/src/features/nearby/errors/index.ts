import type { Problem } from '../../../core/protocol/generated/nearby';

/** The problems that a host or a guest reports, and those that only a page can have. */
export type ErrorReason = Problem | 'browserRefused' | 'noneChosen' | 'damaStopped' | 'badHost' | 'notLoaded' | 'damagedGame' | 'appRefused';

export class NearbyError extends Error {
  constructor(readonly reason: ErrorReason) {
    super(reason);
  }
}
