import type { Problem } from '../../../core/protocol/generated/nearby';

/** The problems that a host or a guest reports, and those that only a page can have. */
export type ErrorReason = Problem | 'browserRefused' | 'noneChosen' | 'damaStopped' | 'badHost' | 'notLoaded' | 'damagedGame' | 'appRefused';

const BLUETOOTH_FAULTS: ErrorReason[] = ['noAdapter', 'adapterOff', 'noPermission', 'noService', 'cannotHost', 'unsupported', 'browserRefused', 'appRefused', 'noneChosen'];

/** Whether the player should mend Bluetooth and try again, or else take Wi-Fi. */
export const isBluetoothFault = (reason: ErrorReason | undefined): boolean => reason !== undefined && BLUETOOTH_FAULTS.includes(reason);

export class NearbyError extends Error {
  constructor(readonly reason: ErrorReason) {
    super(reason);
  }
}
