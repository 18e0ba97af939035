import type { Problem } from '../../../core/protocol/generated/nearby';

/** The problems that `dama` reports, and those that only a page can have. */
export type Trouble =
  | Problem
  | 'insecurePage'
  | 'unsupportedBrowser'
  | 'browserRefused'
  | 'noneChosen'
  | 'damaStopped'
  | 'badHost';

export class Failure extends Error {
  constructor(readonly trouble: Trouble) {
    super(trouble);
  }
}
