// The adapters and the plugins' own JavaScript, over the fake of the native side.
import { afterEach, describe, expect, test, vi } from 'vitest';
import { callPlugin, installBridge, methodsOf, type BridgeScope } from '../../../e2e/fake-bridge';
import { FakeRadio, type FakeHost } from '../../../e2e/fake-radio';
import type { Access } from './radio';

const scope = globalThis as unknown as BridgeScope;
const EMPTY = new Uint8Array();
const NEVER = new AbortController().signal;

// Vitest reloads only modules that it has transformed, so Capacitor is kept and pointed at each test's radio.
let radio: FakeRadio;
const plugins = () => ({ BluetoothLe: radio.client, GattServer: radio.server });

async function start(system: 'android' | 'ios' = 'android') {
  radio = new FakeRadio(system, (...event) => void scope.emitNative(...event));
  scope.callNative = (plugin, method, options) => callPlugin(plugins()[plugin as 'BluetoothLe'], method, options);
  if (!('Capacitor' in scope)) installBridge({ system, methods: methodsOf(plugins()) });
  vi.resetModules();
  vi.doMock('./app', () => ({ appSystem: system }));
  return (await import('./bluetooth')).appBluetooth;
}

const scanner = async (system?: 'android' | 'ios') => (await start(system)).scanner!();

function hostNamed(name: string, more: Partial<FakeHost> = {}): FakeHost {
  return { address: name.toUpperCase(), name, connect: () => undefined, write: () => undefined, read: () => EMPTY, ...more };
}

afterEach(() => {
  radio.close();
  vi.useRealTimers();
});

test('Android joins and hosts, iOS joins, and a browser does neither', async () => {
  expect(Object.keys(await start('android'))).toEqual(['scanner', 'advertiser']);
  expect(Object.keys(await start('ios'))).toEqual(['scanner']);
  vi.resetModules();
  vi.doMock('./app', () => ({ appSystem: undefined }));
  expect((await import('./bluetooth')).appBluetooth).toEqual({});
});

describe.each(['android', 'ios'] as const)('joining on %s', (system) => {
  test.each([
    ['denied', 'noPermission'],
    ['absent', 'noAdapter'],
    ['off', 'adapterOff'],
  ] as const)('an adapter that is %s is reported, and tried again', async (state, problem) => {
    const { scan, host } = await scanner(system);
    radio.setState(state);
    await expect(scan(() => undefined, NEVER)).rejects.toMatchObject({ problem });
    await expect(host('ANN').connect(() => undefined, NEVER)).rejects.toMatchObject({ problem });
    radio.setState('on');
    radio.addHost(hostNamed('Ann'));
    expect(await (await host('ANN').connect(() => undefined, NEVER)).read()).toEqual(EMPTY);
  });

  test('packets and notifications pass, until the link drops', async () => {
    const remote = (await scanner(system)).host('ANN');
    const queue: Uint8Array[] = [];
    let notify = (): void => undefined;
    radio.addHost(hostNamed('Ann', { connect: (given) => (notify = given), write: (packet) => queue.push(packet), read: () => queue.shift() ?? EMPTY }));
    const [listening, heard] = [new AbortController(), vi.fn()];
    const link = await remote.connect(heard, listening.signal);
    await link.write(Uint8Array.of(9, 0, 255, 9).subarray(1, 3));
    expect([await link.read(), await link.read()]).toEqual([Uint8Array.of(0, 255), EMPTY]);
    notify();
    listening.abort();
    notify();
    expect(heard).toHaveBeenCalledOnce();

    radio.dropAfter(1);
    await link.write(Uint8Array.of(1));
    await expect(link.write(Uint8Array.of(2))).rejects.toThrow('dropped');
    await expect(link.read()).rejects.toThrow('Not connected');
    expect(await (await remote.connect(heard, NEVER)).read()).toEqual(Uint8Array.of(1));
  });
});

test('a scan names the hosts, forgets those that have gone, and ends when Bluetooth is switched off', async () => {
  const { scan } = await scanner();
  vi.useFakeTimers();
  const reports: { name: string }[][] = [];
  const removeAnn = radio.addHost(hostNamed('Ann'));
  radio.addHost(hostNamed('Çağla', { nameIn: 'serviceData' }));
  const ended = scan((hosts) => reports.push(hosts), NEVER).catch((error: unknown) => error);
  await vi.advanceTimersByTimeAsync(2000);
  removeAnn();
  await vi.advanceTimersByTimeAsync(10_000);
  expect(reports.map((hosts) => hosts.map(({ name }) => name))).toEqual([['Ann'], ['Ann', 'Çağla'], ['Çağla']]);
  radio.setState('off');
  await vi.advanceTimersByTimeAsync(1000);
  expect(await ended).toMatchObject({ problem: 'adapterOff' });
});

test('the end of one scan does not stop the next', async () => {
  const { scan } = await scanner();
  const [first, second, found] = [new AbortController(), new AbortController(), vi.fn()];
  radio.addHost(hostNamed('Ann'));
  await new Promise((heard) => void scan(heard, first.signal));
  first.abort();
  const scanning = scan(found, second.signal);
  await vi.waitFor(() => expect(found).toHaveBeenCalledWith([{ address: 'ANN', name: 'Ann' }]), 20_000);
  second.abort();
  await scanning;
});

// One test, since the adapter's listeners outlive a reload of its module.
test('hosting answers each device, notifies, and reports what stops it', async () => {
  const advertiser = await (await start()).advertiser!();
  const [accesses, stopped, notified] = [[] as Access[], vi.fn(), vi.fn()];
  const onAccess = (access: Access) => (accesses.push(access), access.device === 'b' ? Uint8Array.of(0, 255) : EMPTY);
  for (const [state, problem] of [['denied', 'noPermission'], ['absent', 'noAdapter'], ['off', 'adapterOff']] as const) {
    radio.setState(state);
    await expect(advertiser.start('Ann', onAccess, stopped)).rejects.toMatchObject({ problem });
  }
  radio.setState('on');
  await advertiser.start('Çağla Gülşen Öz', onAccess, stopped);
  expect(await radio.advertised()).toBe('Çağla Gül');

  await radio.write('a', Uint8Array.of(200, 0));
  expect([await radio.read('a'), await radio.read('b')]).toEqual([EMPTY, Uint8Array.of(0, 255)]);
  expect(accesses.slice(0, 2)).toStrictEqual([
    { device: 'a', offset: 0, mtu: 23, packet: Uint8Array.of(200, 0) },
    { device: 'a', offset: 0, mtu: 23 },
  ]);
  radio.onNotification('a', notified);
  advertiser.notify();
  await vi.waitFor(() => expect(notified).toHaveBeenCalledOnce(), 20_000);

  radio.setState('off');
  expect(stopped.mock.calls).toEqual([['adapterOff']]);
  radio.setState('on');
  await advertiser.start('Ann', onAccess, stopped);
  expect(await radio.read('b')).toHaveLength(2);
  await advertiser.stop();
  await expect(radio.read('b')).rejects.toThrow('not hosting');
});
