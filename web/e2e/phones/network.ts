// Phones on a Wi-Fi of their own: each is a Chromium with a fake camera, in a network namespace on one bridge.
import { test as base, expect, type Page } from '@playwright/test';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { PNG } from 'pngjs';
import { BINARY } from '../../playwright.config';
import { skipPainting } from '../unpainted';

const FRAME = { width: 640, height: 480 };
const SITE = '127.0.0.1:6464';

const ip = (line: string): string => execFileSync('ip', line.split(' '), { encoding: 'utf8' });

/** One grey frame, with the picture in its middle. */
function video(picture?: PNG): Buffer {
  const { width, height } = FRAME;
  const frame = Buffer.alloc(1.5 * width * height, 128);
  for (let y = 0; picture && y < picture.height; y++) {
    const start = (y + ((height - picture.height) >> 1)) * width + ((width - picture.width) >> 1);
    for (let x = 0; x < picture.width; x++) frame[start + x] = picture.data[4 * (y * picture.width + x) + 1];
  }
  return Buffer.concat([Buffer.from(`YUV4MPEG2 W${width} H${height} F5:1 Ip A1:1 C420jpeg\nFRAME\n`), frame]);
}

export interface Phone {
  page: Page;
  /** The camera sees the other's QR code, from when it is next switched on. */
  pointAt: (other: Phone) => Promise<void>;
  /** Off the Wi-Fi its packets vanish, and it is not told. */
  setOnWifi: (on: boolean) => void;
  setFrozen: (frozen: boolean) => void;
}

export const test = base.extend<{ newPhone: (options?: { camera: boolean }) => Promise<Phone> }>({
  newPhone: async ({ playwright, launchOptions }, use, testInfo) => {
    const foreign = Object.values(networkInterfaces()).flat().filter(({ internal, family }) => !internal && family === 'IPv4');
    expect(foreign, 'these tests run only in a namespace: use `cargo xtask test phones`').toEqual([]);
    const bridge = `wifi${testInfo.workerIndex}`;
    const cleanUps: (() => unknown)[] = [() => ip(`netns delete ${bridge}`)];
    const errors: Error[] = [];
    // The bridge has a namespace of its own: other tests' browsers drop their requests when a link appears beside them.
    const router = (line: string): string => ip(`-n ${bridge} ${line}`);
    ip(`netns add ${bridge}`);
    router(`link add ${bridge} up type bridge`);
    let count = 0;

    await use(async ({ camera } = { camera: true }) => {
      const name = `${bridge}-${++count}`;
      const folder = testInfo.outputPath(name);
      mkdirSync(folder, { recursive: true });
      ip(`netns add ${name}`);
      router(`link add ${name} up master ${bridge} type veth peer name wlan0 netns ${name}`);
      cleanUps.push(() => [router(`link delete ${name}`), ip(`netns delete ${name}`)]);
      for (const line of ['link set lo up', `address add 192.168.77.${10 + count}/24 dev wlan0`, 'link set wlan0 up', 'route add default via 192.168.77.1']) ip(`-n ${name} ${line}`);

      const [launcher, frames] = [`${folder}/chromium`, `${folder}/camera.y4m`];
      writeFileSync(launcher, `#!/bin/sh\nexec ip netns exec ${name} '${launchOptions.executablePath}' "$@"\n`, { mode: 0o755 });
      writeFileSync(frames, video());
      const args = [...launchOptions.args, '--use-fake-device-for-media-stream', `--use-file-for-fake-video-capture=${frames}`, '--deny-permission-prompts'];
      const browser = await playwright.chromium.launch({ executablePath: launcher, args });
      cleanUps.push(() => browser.close());
      const context = await browser.newContext({ baseURL: `http://${SITE}/`, viewport: { width: 390, height: 844 }, serviceWorkers: 'allow', permissions: camera ? ['camera'] : [] });
      context.on('weberror', (error) => errors.push(error.error()));
      await skipPainting(context);
      const page = await context.newPage();

      // The phone opens the app once, and has no server from then on.
      const env = { PATH: process.env.PATH, DAMA_BLUETOOTH_ADAPTER: 'off', DAMA_DATA_DIR: folder };
      const server = spawn('ip', ['netns', 'exec', name, BINARY, 'serve', '--listen', SITE], { env, stdio: ['ignore', 'pipe', 'ignore'] });
      cleanUps.push(() => server.kill());
      await once(server.stdout, 'data');
      await page.goto('./');
      await page.evaluate(() => navigator.serviceWorker.ready);
      server.kill();
      await once(server, 'exit');
      await page.reload();
      await page.goto('./#/nearby');

      // All the processes in the namespace are this browser's.
      const setFrozen = (frozen: boolean): void => ip(`netns pids ${name}`).match(/\d+/g)?.forEach((pid) => process.kill(Number(pid), frozen ? 'SIGSTOP' : 'SIGCONT'));
      cleanUps.push(() => setFrozen(false));
      return {
        page,
        setFrozen,
        setOnWifi: (on) => void router(`link set ${name} ${on ? `master ${bridge}` : 'nomaster'}`),
        pointAt: async (other) => writeFileSync(frames, video(PNG.sync.read(await other.page.getByRole('img', { name: 'Your QR code' }).screenshot()))),
      };
    });
    for (const cleanUp of cleanUps.toReversed()) await cleanUp();
    expect(errors).toEqual([]);
  },
});
