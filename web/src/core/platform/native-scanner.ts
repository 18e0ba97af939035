// Joining over Bluetooth in the phone app, by the community's plugin.
import { BleClient, ScanMode, type ScanResult } from '@capacitor-community/bluetooth-le';
import { appSystem } from './app';
import { NOTIFICATIONS, PACKETS, SERVICE, RadioError, type Link, type Packet, type RemoteHost, type Scanner } from './radio';

type OnFound = Parameters<Scanner['scan']>[0];

const CHECK_EVERY_MS = 1000;
/** No system says when a host has gone. */
const FORGET_AFTER_MS = 8000;
const CONNECT_TIMEOUT_MS = 15_000;

// The plugin's errors have no codes, only these texts.
const DENIED = /permission denied/i;
const ABSENT = /unsupported|not supported|not available/i;
const NO_VALUE = /contains no value|no data received/i;

const says = (error: unknown, text: RegExp): boolean => error instanceof Error && text.test(error.message);

// In the plugin's one queue, a disconnect would wait for the very call that hangs.
BleClient.disableQueue();

/** On iOS a second `initialize` would abandon the open connections. */
let initialized: Promise<void> | undefined;

async function requireAdapter(): Promise<void> {
  try {
    await (initialized ??= BleClient.initialize({ androidNeverForLocation: true }));
  } catch (error) {
    initialized = undefined;
    throw new RadioError(says(error, DENIED) ? 'noPermission' : says(error, ABSENT) ? 'noAdapter' : 'unreachable');
  }
  if (!(await BleClient.isEnabled())) throw new RadioError('adapterOff');
}

/** An Android host puts the player's name in the service data. Its local name, if it has one, is the phone's. */
function nameOf({ serviceData, localName }: ScanResult, known: string | undefined): string {
  const data = serviceData?.[SERVICE];
  return data?.byteLength ? new TextDecoder().decode(data) : known || localName || '';
}

function pause(signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      clearTimeout(timer);
      signal.removeEventListener('abort', end);
      resolve();
    };
    const timer = setTimeout(end, signal.aborted ? 0 : CHECK_EVERY_MS);
    signal.addEventListener('abort', end);
  });
}

async function watch(onFound: OnFound, signal: AbortSignal): Promise<void> {
  if (signal.aborted) return;
  await requireAdapter();
  const heard = new Map<string, { name: string; at: number }>();
  let reported = '[]';
  const report = (): void => {
    for (const [address, { at }] of heard) if (performance.now() - at > FORGET_AFTER_MS) heard.delete(address);
    const hosts = [...heard].map(([address, { name }]) => ({ address, name }));
    if (signal.aborted || JSON.stringify(hosts) === reported) return;
    reported = JSON.stringify(hosts);
    onFound(hosts);
  };
  try {
    await BleClient.requestLEScan({ services: [SERVICE], allowDuplicates: true, scanMode: ScanMode.SCAN_MODE_LOW_LATENCY }, (result) => {
      const address = result.device.deviceId;
      heard.set(address, { name: nameOf(result, heard.get(address)?.name), at: performance.now() });
      report();
    });
    for (await pause(signal); !signal.aborted; await pause(signal)) {
      await requireAdapter();
      report();
    }
  } finally {
    await BleClient.stopLEScan().catch(() => undefined);
  }
}

/** The plugin has one scan, so the end of the last must not stop the next. */
let lastScan: Promise<unknown> = Promise.resolve();

function scan(onFound: OnFound, signal: AbortSignal): Promise<void> {
  const scanning = lastScan.then(() => watch(onFound, signal));
  lastScan = scanning.catch(() => undefined);
  return scanning;
}

async function read(address: string): Promise<Packet> {
  try {
    const { buffer, byteOffset, byteLength } = await BleClient.read(address, SERVICE, PACKETS);
    return new Uint8Array(buffer, byteOffset, byteLength).slice();
  } catch (error) {
    // Both systems may hand over an empty value as nil, which the plugin rejects.
    if (says(error, NO_VALUE)) return new Uint8Array();
    throw error;
  }
}

function host(address: string): RemoteHost {
  const disconnect = (): Promise<void> => BleClient.disconnect(address).catch(() => undefined);
  const connect = async (onNotification: () => void, signal: AbortSignal): Promise<Link> => {
    await requireAdapter();
    // On iOS the plugin connects only to a device that it has been told of since the app started.
    if (appSystem === 'ios') await BleClient.getDevices([address]);
    // A connection left from before a reload would be reused, with the services of a host that has since restarted.
    await disconnect();
    signal.throwIfAborted();
    // A break is announced like a notification: the read that follows fails, and the guest need not wait for its next one.
    const notify = (): void => void (signal.aborted || onNotification());
    await BleClient.connect(address, notify, { timeout: CONNECT_TIMEOUT_MS });
    await BleClient.startNotifications(address, SERVICE, NOTIFICATIONS, notify);
    return {
      read: () => read(address),
      write: (packet) => BleClient.write(address, SERVICE, PACKETS, new DataView(packet.slice().buffer)),
    };
  };
  return { connect, disconnect };
}

export const scanner: Scanner = { scan, host };
