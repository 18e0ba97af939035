// Makes a page believe that it is the phone app: it has the app's origin and policy, and fakes of the native plugins.
//
//   const phone = await fakePhone(page, { site: baseURL, system: 'android' });
//   await phone.open('#/nearby');
//
// `phone.radio` is its Bluetooth, which `fake-radio.ts` describes. Give each phone a browser context of its own.
import type { Page } from '@playwright/test';
import { appPage } from '../../phone/scripts/app-page.js';
import { callPlugin, installBridge, methodsOf, type BridgeScope } from './fake-bridge';
import { FakeRadio, type Emit, type FakePlugin } from './fake-radio';

/** Android's. Chromium cannot have the origin of the iOS app, so that one is faked here too. */
export const APP_ORIGIN = 'https://localhost';

interface Options {
  /** The address of a running server, from which the app's files are taken. */
  site: string;
  system?: 'android' | 'ios';
  /** The server for online play that the app was built with. */
  server?: string;
}

export interface FakePhone {
  page: Page;
  radio: FakeRadio;
  open: (hash?: string) => Promise<void>;
  pressBack: () => Promise<void>;
  /** The system hands the app a link. It waits for the app to listen, as on a cold start. */
  openLink: (url: string) => void;
  /** The options of each call so far to a method such as `Share.share`. */
  calls: (name: string) => Record<string, unknown>[];
  /** What the app has written, by address. */
  files: Map<string, Buffer>;
  /** A test may replace a method. */
  plugins: Record<string, FakePlugin>;
}

function systemPlugins(files: Map<string, Buffer>): Record<string, FakePlugin> {
  type File = { directory: string; path: string; data: string };
  const uri = ({ directory, path }: File): string => `file:///${directory}/${path}`;
  const done = (): void => undefined;
  let clipboard = '';
  return {
    App: { minimizeApp: done },
    Clipboard: { write: ({ string }: { string: string }) => void (clipboard = string), read: () => ({ type: 'text/plain', value: clipboard }) },
    Filesystem: {
      writeFile: (file: File) => {
        files.set(uri(file), Buffer.from(file.data, 'base64'));
        return { uri: uri(file) };
      },
      appendFile: (file: File) => void files.set(uri(file), Buffer.concat([files.get(uri(file)) ?? Buffer.of(), Buffer.from(file.data, 'base64')])),
      rmdir: (folder: File) => {
        const inside = [...files.keys()].filter((name) => name.startsWith(`${uri(folder)}/`));
        if (inside.length === 0) throw new Error('The folder does not exist.');
        for (const name of inside) files.delete(name);
      },
    },
    Haptics: { impact: done },
    KeepAwake: { keepAwake: done, allowSleep: done },
    Share: { share: () => ({}) },
    SystemBars: { setStyle: done },
  };
}

export async function fakePhone(page: Page, { site, system = 'android', server }: Options): Promise<FakePhone> {
  const deliver = (plugin: string, event: string, data?: object): Promise<boolean> =>
    page.evaluate((sent) => (globalThis as unknown as BridgeScope).emitNative(...sent), [plugin, event, data] as const).catch(() => false);
  const emit: Emit = (plugin, event, data) => void deliver(plugin, event, data).then((heard) => heard || event !== 'access' || radio.failAccesses());
  const radio = new FakeRadio(system, emit);
  const files = new Map<string, Buffer>();
  const plugins = { ...systemPlugins(files), BluetoothLe: radio.client, ...(system === 'android' && { GattServer: radio.server }) } as Record<string, FakePlugin>;
  const calls: { name: string; options: Record<string, unknown> }[] = [];
  const waitingLinks: string[] = [];
  const openLink = (url: string): void => void deliver('App', 'appUrlOpen', { url }).then((heard) => heard || waitingLinks.push(url));

  await page.exposeFunction('callNative', (plugin: string, method: string, options: Record<string, unknown>) => {
    calls.push({ name: `${plugin}.${method}`, options });
    if (method === 'addListener' && options.eventName === 'appUrlOpen') waitingLinks.splice(0).forEach(openLink);
    return callPlugin(plugins[plugin], method, options);
  });
  await page.addInitScript(installBridge, { system, methods: methodsOf(plugins) });
  // Chromium would ask before this origin reaches the tests' server on loopback.
  await page.context().grantPermissions(['local-network-access'], { origin: APP_ORIGIN });
  await page.context().route(`${APP_ORIGIN}/**`, async (route) => {
    const path = new URL(route.request().url()).pathname.slice(1);
    // The app has files, and no server behind them.
    if (path !== '' && !path.includes('.')) return route.fulfill({ status: 404 });
    const response = await fetch(new URL(path, site));
    const body = path === '' ? appPage(await response.text(), server) : Buffer.from(await response.arrayBuffer());
    await route.fulfill({ status: response.status, contentType: response.headers.get('content-type') ?? undefined, body });
  });
  page.on('domcontentloaded', () => radio.failAccesses());
  page.on('close', () => radio.close());

  return {
    page,
    radio,
    files,
    plugins,
    openLink,
    open: async (hash = '') => void (await page.goto(`${APP_ORIGIN}/${hash}`)),
    pressBack: async () => void (await deliver('App', 'backButton', { canGoBack: await page.evaluate<boolean>('navigation.canGoBack') })),
    calls: (name) => calls.filter((call) => call.name === name).map(({ options }) => options),
  };
}
