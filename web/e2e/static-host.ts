import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { basename, extname, join, relative, resolve } from 'node:path';
import { digestOf } from '../tools/service-worker-plugin';

const BUNDLE = resolve(import.meta.dirname, '../../crates/server/bundle');
const FOLDER = '/games/dama/';
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.wasm': 'application/wasm', '.svg': 'image/svg+xml', '.png': 'image/png' };

function readBundle(): Map<string, Buffer> {
  const files = readdirSync(BUNDLE, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map((file) => join(file.parentPath, file.name));
  return new Map(paths.map((path) => [relative(BUNDLE, path), readFileSync(path)]));
}

/** Brings the service worker's digests up to date with files that a test has changed. */
function withDigests(files: Map<string, Buffer>): Map<string, Buffer> {
  const worker = String(files.get('sw.js')).replaceAll(/"([^"]+)":"[0-9a-f]{32}"/g, (_, name) => `"${name}":"${digestOf(files.get(name))}"`);
  return new Map(files).set('sw.js', Buffer.from(worker));
}

/** The same app as a later build: every script has a new name, and the page says which build it is. */
function nextBuild(files: Map<string, Buffer>): Map<string, Buffer> {
  const scripts = [...files.keys()].filter((name) => /^assets\/.*\.js$/.test(name)).map((name) => basename(name));
  const rename = (text: string) => scripts.reduce((result, name) => result.replaceAll(name, `${name.slice(0, -3)}-next.js`), text);
  const rewrite = (text: string) => rename(text).replace('{"version":"', '$&next').replace('<html ', '<html data-build="next" ');
  return new Map([...files].map(([name, content]) => [rename(name), /\.(js|html)$/.test(name) ? Buffer.from(rewrite(String(content))) : content]));
}

/** Serves the bundle as plain files under a sub-path, on a free loopback port. `edit` may change each script and style sheet. */
export async function startStaticHost(edit = (_name: string, text: string) => text) {
  let files = withDigests(new Map([...readBundle()].map(([name, content]) => [name, /\.(js|css)$/.test(name) ? Buffer.from(edit(name, String(content))) : content])));
  let alter = (_name: string, content: Buffer): Buffer | string | undefined => content;
  const requests: { path: string; found: boolean }[] = [];
  const server = createServer((request, response) => {
    const path = request.url.split('?')[0];
    const name = path.slice(FOLDER.length) || 'index.html';
    const content = path.startsWith(FOLDER) && files.has(name) && alter(name, files.get(name));
    requests.push({ path, found: Boolean(content) });
    response.writeHead(content ? 200 : 404, { 'content-type': TYPES[extname(name)] ?? 'application/octet-stream', 'cache-control': 'no-store' });
    response.end(content || undefined);
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  return {
    url: `http://127.0.0.1:${server.address().port}${FOLDER}`,
    requests,
    deployNextBuild: () => void (files = withDigests(nextBuild(files))),
    /** Changes answers on their way, as a proxy or a server with another build would. `undefined` is a 404. */
    alter: (change: typeof alter) => void (alter = change),
    stop: () => void server.close().closeAllConnections(),
  };
}
