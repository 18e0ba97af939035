import { expect, type Page } from '@playwright/test';
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { BINARY } from '../playwright.config';
import { test } from './unpainted';

const VARIANTS = ['turkish', 'dameo', 'dameo-diagonal'];
const here = (path: string) => resolve(import.meta.dirname, path);

function nativeBench() {
  const { stdout, stderr } = spawnSync(BINARY, ['bench'], { encoding: 'utf8' });
  const seconds = [...stderr.matchAll(/(\d+) nodes +(\d+) a second/g)].map(([, nodes, speed]) => Number(nodes) / Number(speed));
  expect(seconds).toHaveLength(VARIANTS.length);
  return { nodes: Number(stdout), seconds: seconds.reduce((a, b) => a + b) };
}

async function openBench(page: Page, build: string) {
  await page.route('**/bench/*', (route) => {
    const name = basename(route.request().url());
    if (name === 'blank') return route.fulfill({ contentType: 'text/html', body: '' });
    return route.fulfill({ path: here(name.endsWith('.bin') ? `../../crates/engine/nets/${name}` : `../src/generated/wasm/${name}`) });
  });
  await page.goto('bench/blank');
  return () =>
    page.evaluate(async ({ variants, build }) => {
      const wasm = await import(new URL('engine.js', location.href).href);
      const { memory } = await wasm.default({ module_or_path: build });
      const total = { nodes: 0, seconds: 0 };
      for (const variant of variants) {
        const { nodes, elapsedMs } = wasm.bench(new Uint8Array(await (await fetch(`${variant}.bin`)).arrayBuffer()));
        total.nodes += nodes;
        total.seconds += elapsedMs / 1000;
      }
      return { ...total, bytes: memory.buffer.byteLength };
    }, { variants: VARIANTS, build });
}

test('without SIMD the engine searches the same nodes as natively', async ({ page }) => {
  const bench = await openBench(page, 'engine_bg.wasm');
  const { nodes, seconds } = await bench();
  expect(nodes).toBe(nativeBench().nodes);
  console.log(`${Math.round(nodes / seconds)} nodes a second without SIMD`);
});

test('in Chromium the engine searches the same nodes as natively, within 64 MB', async ({ page }) => {
  const bench = await openBench(page, 'engine_simd_bg.wasm');
  const [browser, native] = [await bench(), nativeBench()];
  expect(browser.nodes).toBe(native.nodes);
  expect(browser.bytes).toBeLessThanOrEqual(64e6);
  console.log(`${browser.nodes} nodes in ${browser.bytes} bytes`);

  // For `cargo xtask bench`: the best of three runs of each.
  if (process.env.DAMA_SPEEDS) {
    const sides = [[browser, await bench(), await bench()], [native, nativeBench(), nativeBench()]];
    writeFileSync(process.env.DAMA_SPEEDS, sides.map((runs) => Math.max(...runs.map((run) => run.nodes / run.seconds))).join(' '));
  }
});
