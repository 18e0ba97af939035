// Keeps the whole app in a cache for each build. A new build takes over as soon as it is complete, but no page is
// reloaded, and older caches stay for as long as a page may need its chunks from them.
import type { VersionQuery, VersionReply } from './protocol';

declare const self: ServiceWorkerGlobalScope;
declare const BUILD: { version: string; files: string[]; simdProbe: number[]; engines: { plain: string; simd: string } };

const SCOPE = self.registration.scope;
/** Several copies of the app may share an origin, and with it the caches. */
const PREFIX = `dama ${SCOPE} `;
const CACHE = PREFIX + BUILD.version;
/** The names in this folder hold a hash of the content, so any build's copy will do. */
const HASHED = `${SCOPE}assets/`;
/** Lockdown Mode may have taken WebAssembly away since the app was installed. */
const HAS_SIMD = typeof WebAssembly !== 'undefined' && WebAssembly.validate(new Uint8Array(BUILD.simdProbe));
const UNUSED_ENGINE = HAS_SIMD ? BUILD.engines.plain : BUILD.engines.simd;
const ADDRESSES = new Set(BUILD.files.filter((file) => file !== UNUSED_ENGINE).map((file) => addressOf(new URL(file, SCOPE).href)));

/** Some hosts redirect `index.html` to its folder, and a redirected answer may not be served to a navigation. */
function addressOf(url: string): string {
  const { origin, pathname } = new URL(url);
  return origin + pathname.replace(/\/index\.html$/, '/');
}

function cached(address: string): Promise<Response | undefined> {
  return caches.match(address, address.startsWith(HASHED) ? { ignoreVary: true } : { ignoreVary: true, cacheName: CACHE });
}

async function download(address: string): Promise<Response> {
  const response = await fetch(address, { cache: address.startsWith(HASHED) ? 'default' : 'no-cache' });
  // A host may answer for a missing file with its front page.
  const isFallbackPage = address !== SCOPE && response.headers.get('content-type')?.startsWith('text/html');
  if (!response.ok || isFallbackPage) throw new Error(`${address} is missing`);
  return response;
}

/** Fetches one file at a time, to leave bandwidth for the page. What a failed try fetched is kept for the next. */
async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  for (const address of ADDRESSES) {
    const known = address.startsWith(HASHED) ? await cached(address) : undefined;
    await cache.put(address, known ?? (await download(address)));
  }
  await self.skipWaiting();
}

async function dropOlderCachesIfAlone(): Promise<void> {
  const windows = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const names = await caches.keys();
  const { installing, waiting } = self.registration;
  if (installing || waiting || windows.filter((page) => page.url.startsWith(SCOPE)).length > 1) return;
  await Promise.all(names.filter((name) => name.startsWith(PREFIX) && name !== CACHE).map((name) => caches.delete(name)));
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('fetch', (event) => {
  const address = addressOf(event.request.url);
  if (event.request.method !== 'GET' || !(ADDRESSES.has(address) || address.startsWith(HASHED))) return;
  const known = cached(address).catch(() => undefined);
  event.respondWith(known.then((response) => response ?? fetch(event.request)));
});

self.addEventListener('message', (event) => {
  const reply: VersionReply = { current: ADDRESSES.has((event.data as VersionQuery).entry) };
  event.source?.postMessage(reply);
  if (reply.current) event.waitUntil(dropOlderCachesIfAlone());
});
