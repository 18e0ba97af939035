// The real host and guest of crates/nearby on a radio in memory, and Chromium's emulated Bluetooth wired to it.
import type { Page } from '@playwright/test';
import { spawn } from 'node:child_process';
import { createServer, request } from 'node:http';
import { connect } from 'node:net';
import { dirname, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { BINARY } from '../playwright.config';

const uuid = (number: number): string => `da3a000${number}-7c1e-4b69-9d52-6e8f0b4a21c7`;
const ADDRESS = '09:09:09:09:09:09';
const GATT_ERROR = 0x0e;
const GATT_LOCK = 'gatt';
const ADVERTISEMENT = {
  deviceAddress: ADDRESS,
  rssi: -50,
  scanRecord: { name: 'Ayşe', uuids: [uuid(1)], appearance: 0, txPower: 0, manufacturerData: [] },
};

/** The app from `baseURL`, with `/nearby` from a simulated machine, at one loopback address. */
async function startProxy(baseURL: string, nearbyPort: number) {
  const server = createServer((incoming, outgoing) => {
    const forwarded = request(new URL(incoming.url, baseURL), (answer) => answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers)));
    incoming.pipe(forwarded).on('error', () => outgoing.destroy());
  });
  server.on('upgrade', (incoming, socket) => {
    const machine = connect(nearbyPort, '127.0.0.1');
    const headers = Object.entries(incoming.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    machine.write(`GET ${incoming.url} HTTP/1.1\r\n${headers.join('')}\r\n`);
    socket.on('error', () => machine.destroy()).pipe(machine.on('error', () => socket.destroy())).pipe(socket);
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  return { url: `http://127.0.0.1:${server.address().port}/`, stop: () => server.close().closeAllConnections() };
}

export async function startSimulator(baseURL: string) {
  const program = spawn(resolve(dirname(BINARY), 'examples/simulated'), { stdio: ['pipe', 'pipe', 'inherit'] });
  const lines = createInterface(program.stdout)[Symbol.asyncIterator]();
  const ports: string[] = (await lines.next()).value.split(' ');
  const proxies = await Promise.all(ports.map((port) => startProxy(baseURL, Number(port))));
  program.stdin.on('error', () => undefined);
  return {
    urls: proxies.map((proxy) => proxy.url),
    /** See crates/nearby/examples/simulated.rs. */
    async ask(line: string): Promise<string> {
      program.stdin.write(`${line}\n`);
      return (await lines.next()).value ?? 'failed';
    },
    stop(): void {
      program.kill();
      proxies.forEach((proxy) => proxy.stop());
    },
  };
}

export type Simulator = Awaited<ReturnType<typeof startSimulator>>;

/** Gives the page an adapter that hears the simulator's host, and picks that host whenever the browser asks. */
export async function emulateBluetooth(page: Page, simulator: Simulator) {
  const session = await page.context().browser().newBrowserCDPSession();
  const call = (method: string, params = {}) => session.send(`BluetoothEmulation.${method}`, params);
  const on = (event: string, answer: (params) => Promise<unknown>) =>
    // An answer may come after the link has gone.
    session.on(`BluetoothEmulation.${event}`, (params) => void answer(params).catch(() => undefined));
  let packets: string | undefined;
  const dropLink = () => {
    // A disconnection also wipes the emulator's services.
    packets = undefined;
    return call('simulateGATTDisconnection', { address: ADDRESS });
  };
  const phone = {
    page,
    /** How many connections drop as they look for the service, as some do against BlueZ. */
    drops: 0,
    choose: true,
    setAdapter: (state: 'absent' | 'powered-off' | 'powered-on') => call('setSimulatedCentralState', { state }),
    /**
     * Drops the link between two of the page's reads and writes, by taking the lock that each of them holds.
     * After a drop during one, the emulator answers no Bluetooth call of that page ever again.
     */
    async disconnect(): Promise<void> {
      const lock = await page.evaluateHandle(
        (name) => new Promise((taken) => void navigator.locks.request(name, () => new Promise((release) => taken({ release })))),
        GATT_LOCK,
      );
      await dropLink();
      await lock.evaluate(({ release }) => release());
    },
    /** The emulator cannot notify, but a read fires the same event. */
    notify: () => page.evaluate(() => globalThis.notifications.readValue().then(() => undefined)),
  };

  await call('enable', { state: 'powered-on', leSupported: true });
  await call('simulatePreconnectedPeripheral', { address: ADDRESS, name: 'Ayşe', manufacturerData: [], knownServiceUuids: [uuid(1)] });
  on('gattOperationReceived', async ({ type }) => {
    const answer = (code: number) => call('simulateGATTOperationResponse', { address: ADDRESS, type, code });
    if (type === 'connection') return answer((await simulator.ask('connect')) === 'ok' ? 0 : GATT_ERROR);
    if (phone.drops > 0) {
      phone.drops--;
      return Promise.all([answer(0), dropLink()]);
    }
    if (!packets) {
      const { serviceId } = await call('addService', { address: ADDRESS, serviceUuid: uuid(1) });
      const add = async (number: number, properties: object) =>
        (await call('addCharacteristic', { serviceId, characteristicUuid: uuid(number), properties })).characteristicId;
      packets = await add(2, { read: true, write: true });
      const characteristicId = await add(3, { read: true, notify: true });
      await call('addDescriptor', { characteristicId, descriptorUuid: '00002902-0000-1000-8000-00805f9b34fb' });
    }
    return answer(0);
  });
  on('characteristicOperationReceived', async ({ characteristicId, type, data }) => {
    const line = type === 'write' ? `write ${Buffer.from(data, 'base64').toString('hex')}` : 'read';
    const answer = characteristicId === packets ? await simulator.ask(line) : '01';
    const value = type === 'read' && answer !== 'failed' ? { data: Buffer.from(answer, 'hex').toString('base64') } : {};
    return call('simulateCharacteristicOperationResponse', { characteristicId, type, code: answer === 'failed' ? GATT_ERROR : 0, ...value });
  });

  await page.addInitScript((lock) => {
    const { prototype } = BluetoothRemoteGATTCharacteristic;
    const start = prototype.startNotifications;
    prototype.startNotifications = function () {
      return start.call((globalThis.notifications = this));
    };
    for (const name of ['readValue', 'writeValueWithResponse']) {
      const operation = prototype[name];
      prototype[name] = function (...values) {
        return navigator.locks.request(lock, () => operation.apply(this, values));
      };
    }
  }, GATT_LOCK);
  const chooser = await page.context().newCDPSession(page);
  await chooser.send('DeviceAccess.enable');
  let answered: string | undefined;
  chooser.on('DeviceAccess.deviceRequestPrompted', ({ id, devices: [host] }) => {
    // A host that is not connected is listed only when it advertises.
    if (!host) return void call('simulateAdvertisement', { entry: ADVERTISEMENT }).catch(() => undefined);
    // Each change of the list is announced, and a second answer crashes Chromium.
    if (id === answered) return;
    answered = id;
    void chooser.send(phone.choose ? 'DeviceAccess.selectPrompt' : 'DeviceAccess.cancelPrompt', { id, deviceId: host.id });
  });
  return phone;
}
