// The native side of the two Bluetooth plugins, with Android's habits: an MTU of 23, one notification at a time,
// nil for an empty read, and links that drop on demand. Tests drive it from Node, as `phone.radio` of `fake-phone.ts`.
//
// The page as guest, with any host:
//   const remove = radio.addHost({ address, name, connect(onNotification), write(packet), read(), disconnect() });
//   Each callback may be async, and one that throws fails the page's call.
// The page as host, with any guest:
//   const name = await radio.advertised();       waits until the page hosts
//   radio.onNotification(device, callback);      subscribes a device, until its link drops
//   await radio.write(device, packet);           resolves once the page has taken it
//   await radio.read(device);                    the next packet, or an empty one
//   Both reject if the page is not hosting or the link drops.
// Two fake phones:
//   guest.radio.addHost(await host.radio.asHost('guest'));
// Faults:
//   radio.dropAfter(3);                          three more packets pass, the fourth is lost, and every link drops
//   radio.drop();                                every link drops now
//   radio.setState('off');                       or 'denied', 'absent', 'on'
//   radio.mtu = 185;                             what the host is told, and the limit on packets

export interface FakeHost {
  address: string;
  name: string;
  /** Where the name is advertised: Linux uses the local name, which is the default, and Android the service data. */
  nameIn?: 'localName' | 'serviceData';
  connect: (onNotification: () => void) => unknown;
  write: (packet: Uint8Array) => unknown;
  read: () => Uint8Array | Promise<Uint8Array>;
  disconnect?: () => unknown;
}

/** A plugin's methods. What one throws rejects the call, with the error's `message` and `code`. */
export type FakePlugin = Record<string, (options: never) => unknown>;
export type Emit = (plugin: string, event: string, data?: object) => void;

type State = 'on' | 'off' | 'denied' | 'absent';
type Target = { deviceId: string; service: string; characteristic: string };

const SERVICE = 'da3a0001-7c1e-4b69-9d52-6e8f0b4a21c7';
const PACKETS = 'da3a0002-7c1e-4b69-9d52-6e8f0b4a21c7';
const NOTIFICATIONS = 'da3a0003-7c1e-4b69-9d52-6e8f0b4a21c7';
const ADVERTISE_EVERY_MS = 100;
const NOTIFICATION_MS = 15;
const SERVICE_DATA_BYTES = 13;

const coded = (code: string): Error => Object.assign(new Error(code), { code });

export class FakeRadio {
  mtu = 23;
  private state: State = 'on';
  private packetsLeft = Infinity;

  private readonly hosts = new Map<string, FakeHost>();
  /** The page's connections as a guest. */
  private readonly links = new Map<string, { host: FakeHost; subscribed: boolean; busy: boolean }>();
  /** iOS connects only to these. */
  private readonly known = new Set<string>();
  private initialized = false;
  private scan: ReturnType<typeof setInterval> | undefined;

  private name: string | undefined;
  private onAdvertised: ((name: string) => void)[] = [];
  private readonly subscribers = new Map<string, () => void>();
  private readonly toNotify = new Set<string>();
  private notifying = false;
  private readonly accesses = new Map<number, (value: string | undefined) => void>();
  private lastAccess = 0;

  constructor(
    private readonly system: 'android' | 'ios',
    private readonly emit: Emit,
  ) {}

  addHost(host: FakeHost): () => void {
    this.hosts.set(host.address, host);
    return () => {
      this.hosts.delete(host.address);
      this.disconnect(host.address);
    };
  }

  advertised(): Promise<string> {
    return new Promise((resolve) => (this.name === undefined ? this.onAdvertised.push(resolve) : resolve(this.name)));
  }

  onNotification(device: string, callback: () => void): void {
    this.subscribers.set(device, callback);
  }

  async write(device: string, packet: Uint8Array): Promise<void> {
    this.carry(packet);
    await this.access(device, { packet: Buffer.from(packet).toString('base64') });
  }

  async read(device: string): Promise<Uint8Array> {
    return this.carry(new Uint8Array(Buffer.from(await this.access(device, {}), 'base64')));
  }

  /** This page's game as another phone finds it. `device` is that phone's address. */
  async asHost(device: string, address = 'AA:00:00:00:00:01'): Promise<FakeHost> {
    return {
      address,
      name: await this.advertised(),
      nameIn: 'serviceData',
      connect: (onNotification) => {
        if (this.name === undefined) throw new Error('Connection timeout.');
        this.onNotification(device, onNotification);
      },
      write: (packet) => this.write(device, packet),
      read: () => this.read(device),
      disconnect: () => this.subscribers.delete(device),
    };
  }

  dropAfter(packets: number): void {
    this.packetsLeft = packets;
  }

  drop(): void {
    for (const address of this.links.keys()) this.disconnect(address);
    this.subscribers.clear();
    this.failAccesses();
  }

  setState(state: State): void {
    this.state = state;
    if (state === 'on') return;
    if (this.name !== undefined) this.emit('GattServer', 'stopped', { code: state });
    this.close();
  }

  close(): void {
    clearInterval(this.scan);
    this.name = undefined;
    this.drop();
  }

  /** The page has gone, and will not answer. The native side lives on. */
  failAccesses(): void {
    for (const answer of this.accesses.values()) answer(undefined);
    this.accesses.clear();
  }

  private carry(packet: Uint8Array): Uint8Array {
    if (packet.length > this.mtu - 3) throw new Error(`A packet of ${packet.length} bytes does not fit an MTU of ${this.mtu}`);
    if (packet.length === 0 || this.packetsLeft-- > 0) return packet;
    this.packetsLeft = Infinity;
    this.drop();
    throw new Error('The link has dropped');
  }

  private access(device: string, fields: object): Promise<string> {
    return new Promise((resolve, reject) => {
      if (this.name === undefined) return reject(new Error('The page is not hosting'));
      const id = ++this.lastAccess;
      this.accesses.set(id, (value) => (value === undefined ? reject(new Error('The access failed')) : resolve(value)));
      this.emit('GattServer', 'access', { id, device, offset: 0, mtu: this.mtu, ...fields });
    });
  }

  private notifyNext(): void {
    const [device] = this.toNotify;
    if (this.notifying || device === undefined) return;
    this.toNotify.delete(device);
    this.notifying = true;
    setTimeout(() => {
      this.notifying = false;
      this.subscribers.get(device)?.();
      this.notifyNext();
    }, NOTIFICATION_MS);
  }

  private disconnect(address: string): void {
    const link = this.links.get(address);
    if (!link) return;
    this.links.delete(address);
    link.host.disconnect?.();
    this.emit('BluetoothLe', `disconnected|${address}`);
  }

  private async operate<T>({ deviceId, service, characteristic }: Target, expected: string, run: (host: FakeHost) => Promise<T>): Promise<T> {
    const link = this.links.get(deviceId);
    if (!link) throw new Error('Not connected to device.');
    if (service !== SERVICE || characteristic !== expected) throw new Error('Characteristic not found.');
    if (link.busy) throw new Error('Android allows one operation at a time.');
    link.busy = true;
    return run(link.host).finally(() => (link.busy = false));
  }

  private advertiseHosts(): void {
    for (const { address, name, nameIn } of this.hosts.values()) {
      this.known.add(address);
      const named = nameIn === 'serviceData' ? { localName: 'Pixel', serviceData: { [SERVICE]: Buffer.from(name).toString('hex') } } : { localName: name };
      this.emit('BluetoothLe', 'onScanResult', { device: { deviceId: address }, uuids: [SERVICE], ...named });
    }
  }

  private requireInitialized(): void {
    if (!this.initialized) throw new Error('Bluetooth LE not initialized.');
  }

  /** `@capacitor-community/bluetooth-le`, with the texts of its errors on each system. */
  readonly client: FakePlugin = {
    initialize: () => {
      if (this.state === 'denied') throw new Error(this.system === 'ios' ? 'BLE permission denied' : 'Permission denied.');
      if (this.state === 'absent') throw new Error(this.system === 'ios' ? 'BLE unsupported' : 'BLE is not supported.');
      this.initialized = true;
    },
    isEnabled: () => {
      this.requireInitialized();
      return { value: this.state === 'on' };
    },
    requestLEScan: ({ services }: { services: string[] }) => {
      this.requireInitialized();
      clearInterval(this.scan);
      if (services.includes(SERVICE)) this.scan = setInterval(() => this.advertiseHosts(), ADVERTISE_EVERY_MS);
    },
    stopLEScan: () => clearInterval(this.scan),
    getDevices: ({ deviceIds }: { deviceIds: string[] }) => {
      for (const address of deviceIds) this.known.add(address);
      return { devices: deviceIds.map((deviceId) => ({ deviceId })) };
    },
    connect: async ({ deviceId }: Target) => {
      this.requireInitialized();
      if (this.system === 'ios' && !this.known.has(deviceId)) throw new Error('Device not found.');
      const host = this.hosts.get(deviceId);
      if (!host || this.state !== 'on') throw new Error('Connection timeout.');
      if (this.links.has(deviceId)) return;
      const link = { host, subscribed: false, busy: false };
      const event = `notification|${deviceId}|${SERVICE}|${NOTIFICATIONS}`;
      await host.connect(() => this.links.get(deviceId) === link && link.subscribed && this.emit('BluetoothLe', event, { value: '00' }));
      this.links.set(deviceId, link);
    },
    disconnect: ({ deviceId }: Target) => this.disconnect(deviceId),
    startNotifications: (target: Target) =>
      this.operate(target, NOTIFICATIONS, async () => void Object.assign(this.links.get(target.deviceId) ?? {}, { subscribed: true })),
    write: (target: Target & { value: string }) =>
      this.operate(target, PACKETS, async (host) => void (await host.write(this.carry(new Uint8Array(Buffer.from(target.value, 'hex')))))),
    read: (target: Target) =>
      this.operate(target, PACKETS, async (host) => {
        const packet = this.carry(await host.read());
        if (packet.length > 0) return { value: Buffer.from(packet).toString('hex') };
        throw new Error(this.system === 'ios' ? 'Characteristic contains no value.' : 'No data received while reading characteristic.');
      }),
  };

  /** `phone/android-files/java`. */
  readonly server: FakePlugin = {
    start: ({ service, packets, notifications, serviceData }: Record<'service' | 'packets' | 'notifications' | 'serviceData', string>) => {
      this.server.stop?.(undefined as never);
      if (this.state !== 'on') throw coded(this.state);
      const data = Buffer.from(serviceData, 'base64');
      if (service !== SERVICE || packets !== PACKETS || notifications !== NOTIFICATIONS || data.length > SERVICE_DATA_BYTES) throw coded('failed');
      const name = (this.name = data.toString());
      for (const resolve of this.onAdvertised.splice(0)) resolve(name);
    },
    stop: () => {
      this.name = undefined;
      this.subscribers.clear();
      this.failAccesses();
    },
    notifySubscribers: () => {
      for (const device of this.subscribers.keys()) this.toNotify.add(device);
      this.notifyNext();
    },
    respond: ({ id, value }: { id: number; value?: string }) => {
      this.accesses.get(id)?.(value);
      this.accesses.delete(id);
    },
  };
}
