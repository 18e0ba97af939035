// Hosting over Bluetooth in the Android app, by the plugin in `phone/android-files/java`.
import { registerPlugin, type PluginListenerHandle } from '@capacitor/core';
import { NOTIFICATIONS, PACKETS, SERVICE, RadioError, type Access, type Advertiser, type Packet } from './radio';

type Problem = RadioError['problem'];

/** Bytes cross the bridge in Base64. */
interface NativeAccess extends Omit<Access, 'packet'> {
  id: number;
  packet?: string;
}

interface GattServer {
  /** Replaces whatever was being served. Rejects with a `code` of `PROBLEMS`. */
  start(options: { service: string; packets: string; notifications: string; serviceData: string }): Promise<void>;
  stop(): Promise<void>;
  notifySubscribers(): Promise<void>;
  /** Without a `value`, the access fails. */
  respond(options: { id: number; value?: string }): Promise<void>;
  addListener(event: 'access', listener: (access: NativeAccess) => void): Promise<PluginListenerHandle>;
  addListener(event: 'stopped', listener: (event: { code: string }) => void): Promise<PluginListenerHandle>;
}

/** A scan response has 31 bytes, and service data spends 18 of them on its header and UUID. */
const NAME_BYTES = 13;
const PROBLEMS: Record<string, Problem> = { absent: 'noAdapter', off: 'adapterOff', denied: 'noPermission' };

const server = registerPlugin<GattServer>('GattServer');

const encode = (bytes: Uint8Array): string => btoa(String.fromCharCode(...bytes));
const decode = (text: string): Packet => Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
const problemOf = (code: unknown): Problem => PROBLEMS[String(code)] ?? 'cannotHost';
const ignore = (): void => undefined;

/** As many whole characters as fit. */
function shorten(name: string): Uint8Array {
  const bytes = new Uint8Array(NAME_BYTES);
  return bytes.subarray(0, new TextEncoder().encodeInto(name, bytes).written);
}

let current: { onAccess: (access: Access) => Packet; onStopped: (problem: Problem) => void } | undefined;

function answer({ id, packet, ...access }: NativeAccess): void {
  let value: Packet | undefined;
  try {
    value = current?.onAccess(packet === undefined ? access : { ...access, packet: decode(packet) });
  } finally {
    // An unanswered access would block that guest's link for 30 s.
    server.respond({ id, value: value && encode(value) }).catch(ignore);
  }
}

function stopped({ code }: { code: string }): void {
  const ended = current;
  current = undefined;
  ended?.onStopped(problemOf(code));
}

const listening = Promise.all([server.addListener('access', answer), server.addListener('stopped', stopped)]);

export const advertiser: Advertiser = {
  async start(name, onAccess, onStopped) {
    const own = (current = { onAccess, onStopped });
    await listening;
    if (current !== own) return;
    try {
      await server.start({ service: SERVICE, packets: PACKETS, notifications: NOTIFICATIONS, serviceData: encode(shorten(name)) });
    } catch (error) {
      if (current === own) current = undefined;
      throw new RadioError(problemOf((error as { code?: unknown }).code));
    }
  },
  notify: () => void server.notifySubscribers().catch(ignore),
  stop() {
    current = undefined;
    return server.stop();
  },
};
