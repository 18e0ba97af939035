// What nearby play needs of a transport: packets that a guest writes and reads, and a notification from the host.

type Problem = 'noAdapter' | 'adapterOff' | 'noPermission' | 'cannotHost' | 'unreachable';

// The Bluetooth service of `docs/nearby.md`.
export const SERVICE = 'da3a0001-7c1e-4b69-9d52-6e8f0b4a21c7';
export const PACKETS = 'da3a0002-7c1e-4b69-9d52-6e8f0b4a21c7';
export const NOTIFICATIONS = 'da3a0003-7c1e-4b69-9d52-6e8f0b4a21c7';

export type Packet = Uint8Array<ArrayBuffer>;

/** Any other failure of a radio counts as `unreachable`. */
export class RadioError extends Error {
  constructor(readonly problem: Problem) {
    super(problem);
  }
}

/** A guest's connection. Its methods are called one at a time, and the caller limits how long each may take. */
export interface Link {
  /** Resolves once the host has taken the packet. */
  write: (packet: Packet) => Promise<void>;
  /** Empty if the host has nothing to say. */
  read: () => Promise<Packet>;
}

/** One host, as a guest sees it. */
export interface RemoteHost {
  /** Called again after each break. `onNotification` is called until `signal` is aborted. */
  connect: (onNotification: () => void, signal: AbortSignal) => Promise<Link>;
  disconnect: () => Promise<void>;
}

export interface Scanner {
  /** Reports all the hosts in range at each change. Resolves once `signal` is aborted, and rejects if it cannot scan. */
  scan: (onFound: (hosts: { address: string; name: string }[]) => void, signal: AbortSignal) => Promise<void>;
  host: (address: string) => RemoteHost;
}

/** A guest's write, or without a `packet` its read. */
export interface Access {
  device: string;
  offset: number;
  mtu: number;
  packet?: Packet;
}

/** Offers a host's game to guests. */
export interface Advertiser {
  /**
   * `onAccess` gives what a read is answered with. Resolves once guests can come, and rejects if they cannot.
   * `onStopped` tells of a later failure, after which `start` may be called again.
   */
  start: (name: string, onAccess: (access: Access) => Packet, onStopped: (problem: Problem) => void) => Promise<void>;
  /** Tells the guests that there may be something to read. */
  notify: () => void;
  stop: () => Promise<void>;
}
