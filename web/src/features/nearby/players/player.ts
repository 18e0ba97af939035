import { RadioError } from '../../../core/platform';
import type { Command, Problem, Report } from '../../../core/protocol/generated/nearby';

/** A host or a guest that runs in this page. It takes the same commands as a local `dama`, and gives the same reports. */
export interface Player {
  /** Resolves once it has let go of its radio. After `leave` it reports nothing more. */
  run: (onReport: (report: Report) => void) => Promise<void>;
  send: (command: Command) => void;
}

export const problemOf = (error: unknown): Problem => (error instanceof RadioError ? error.problem : 'unreachable');

export const ending = (problem: Problem): Report => ({ type: 'state', state: { phase: 'idle', problem } });
