import { expect } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { readDisplay } from './display';
import type { Driver } from './driver';

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** WebKitGTK's MiniBrowser, through WebDriver, on a display and a bus of its own. It has no background traffic to switch off. */
export async function startWebKit(folder: string, variables: Record<string, string> = {}): Promise<Driver> {
  const port = await freePort();
  const env = { PATH: process.env.PATH, HOME: folder, LANG: 'C.UTF-8', NO_AT_BRIDGE: '1', WEBKIT_DISABLE_COMPOSITING_MODE: '1', ...variables };
  const display = ['xvfb-run', '--auto-servernum', `--auth-file=${folder}/Xauthority`, '--server-args=-screen 0 1280x1024x24 -fbdir .'];
  const command = [...display, 'WebKitWebDriver', '--host=127.0.0.1', `--port=${port}`];
  // A process group, so that the display, the bus and the browser can all be ended together.
  const group = spawn('dbus-run-session', ['--', ...command], { cwd: folder, env, detached: true, stdio: 'ignore' });
  const stop = () => void (group.exitCode === null && process.kill(-group.pid));
  process.once('exit', stop);

  let address = `http://127.0.0.1:${port}`;
  const send = async (method: string, path: string, body?: object) => {
    const response = await fetch(address + path, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit answered ${path} with ${value.error}: ${value.message}`);
    return value;
  };
  await expect.poll(() => send('GET', '/status').catch(() => undefined), 'WebKitWebDriver starts').toBeDefined();
  const { sessionId } = await send('POST', '/session', { capabilities: {} });
  address += `/session/${sessionId}`;
  // The window cannot be narrower.
  const resize = () => send('POST', '/window/rect', { x: 0, y: 0, width: 447, height: 880 });
  await resize();
  const evaluate = (expression: string) => send('POST', '/execute/sync', { script: `return ${expression}`, args: [] });

  return {
    goto: (url) => send('POST', '/url', { url }),
    evaluate,
    click: (x, y) => {
      const actions = [{ type: 'pointerMove', x, y }, { type: 'pointerDown', button: 0 }, { type: 'pointerUp', button: 0 }];
      return send('POST', '/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
    },
    chooseFile: async (path) => {
      const [input] = Object.values(await send('POST', '/element', { using: 'css selector', value: 'input[type=file]' }));
      await send('POST', `/element/${input}/value`, { text: path });
    },
    // WebDriver's own screenshot is sometimes not answered until the next command comes.
    screenshot: async () => {
      const area = await evaluate('new Promise((done) => requestAnimationFrame(() => setTimeout(done, 200, [outerHeight - innerHeight, innerWidth, innerHeight])))');
      return readDisplay(folder, ...area);
    },
    // Under WebDriver, WebKit keeps its storage in memory. So only the window is replaced, and not the whole browser.
    restart: async () => {
      const { handle } = await send('POST', '/window/new', { type: 'window' });
      await send('DELETE', '/window');
      await send('POST', '/window', { handle });
      await resize();
    },
    close: async () => {
      await send('DELETE', '').finally(stop);
      process.off('exit', stop);
    },
  };
}
