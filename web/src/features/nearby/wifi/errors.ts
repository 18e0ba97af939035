/** Why two devices could not be paired. Each has a text in `nearby-wifi.json`. */
export type PairingProblem =
  | 'cameraRefused'
  | 'noCamera'
  | 'notACode'
  | 'damagedCode'
  | 'otherVersion'
  | 'hostsCode'
  | 'guestsCode'
  | 'oldCode'
  | 'noNetwork'
  | 'otherNetwork'
  | 'failed';

export class PairingError extends Error {
  constructor(readonly problem: PairingProblem) {
    super(problem);
  }
}

export const pairingProblem = (error: unknown): PairingProblem => (error instanceof PairingError ? error.problem : 'failed');
