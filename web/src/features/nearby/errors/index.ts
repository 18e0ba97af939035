import type { Problem } from '../../../core/protocol/generated/nearby';

/** The problems that `dama` reports, and those that only a page can have. */
export type ErrorReason =
  | Problem
  | 'insecurePage'
  | 'unsupportedBrowser'
  | 'browserRefused'
  | 'noneChosen'
  | 'damaStopped'
  | 'badHost';

export class NearbyError extends Error {
  constructor(readonly reason: ErrorReason) {
    super(reason);
  }
}
