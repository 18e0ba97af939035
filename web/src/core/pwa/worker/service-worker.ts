// Keeps the whole app in a cache for each build. A new build takes over as soon as it is complete, but no page is
// reloaded, and older caches stay for as long as a page may need its chunks from them.
import type { VersionQuery, VersionReply } from './protocol';

declare const self: ServiceWorkerGlobalScope;
declare const BUILD: {
  version: string;
  /** For each file, the start of its SHA-256 in hex. */
  digests: Record<string, string>;
  /** The scripts and styles that the page names. */
  pageNeeds: string[];
  /** The Arabic font, which is copied only once a page has asked for it. */
  onDemand: string[];
  simdProbe: number[];
  engines: { plain: string; simd: string };
};

const SCOPE = self.registration.scope;
/** Several copies of the app may share an origin, and with it the caches. */
const PREFIX = `dama ${SCOPE} `;
const CACHE = PREFIX + BUILD.version;
/** The names in this folder hold a hash of the content, so any build's copy will do. */
const HASHED = `${SCOPE}assets/`;
/** Lockdown Mode may have taken WebAssembly away since the app was installed. */
const HAS_SIMD = typeof WebAssembly !== 'undefined' && WebAssembly.validate(new Uint8Array(BUILD.simdProbe));
const UNUSED_ENGINE = HAS_SIMD ? BUILD.engines.plain : BUILD.engines.simd;
const DIGESTS = new Map(
  Object.entries(BUILD.digests)
    .filter(([file]) => file !== UNUSED_ENGINE)
    .map(([file, digest]) => [addressOf(new URL(file, SCOPE).href), digest]),
);
const ON_DEMAND = BUILD.onDemand.map((file) => SCOPE + file);

/** Some hosts redirect `index.html` to its folder, and a redirected answer may not be served to a navigation. */
function addressOf(url: string): string {
  const { origin, pathname } = new URL(url);
  return origin + pathname.replace(/\/index\.html$/, '/');
}

/** This build's own copy comes first, since an older worker may not have checked its copies. */
async function cached(address: string): Promise<Response | undefined> {
  const own = await caches.match(address, { ignoreVary: true, cacheName: CACHE });
  return own ?? (address.startsWith(HASHED) ? caches.match(address, { ignoreVary: true }) : undefined);
}

/** Whether an answer is this build's file. During an upgrade, it may come from a server that has another build. */
async function isOwn(address: string, response: Response): Promise<boolean> {
  const bytes = await response.clone().arrayBuffer();
  const hex = Array.from(new Uint8Array(await crypto.subtle.digest('SHA-256', bytes)), (byte) => byte.toString(16).padStart(2, '0'));
  if (hex.join('').startsWith(DIGESTS.get(address)!)) return true;
  if (address !== SCOPE) return false;
  // Hosts and proxies add to pages. One that starts this build's scripts is this build's page all the same.
  const page = new TextDecoder().decode(bytes);
  return BUILD.pageNeeds.every((file) => page.includes(file));
}

/** Undefined if the host has something else at this address. */
async function download(address: string, cache: RequestCache): Promise<Response | undefined> {
  const response = await fetch(address, { cache });
  return response.ok && (await isOwn(address, response)) ? response : undefined;
}

async function obtain(address: string): Promise<Response | undefined> {
  if (!address.startsWith(HASHED)) return download(address, 'no-cache');
  const known = await cached(address);
  if (known && (await isOwn(address, known))) return known;
  // The browser keeps these for a year, a wrong answer included.
  return (await download(address, 'default')) ?? download(address, 'reload');
}

/** Fetches one file at a time, to leave bandwidth for the page. What a failed try fetched is kept for the next. */
async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  for (const address of DIGESTS.keys()) {
    if (ON_DEMAND.includes(address) && !(await cached(address))) continue;
    const response = await obtain(address);
    if (response) await cache.put(address, response);
    // The app runs without the icon, the manifest and the licences, which a host's owner may have changed.
    else if (address === SCOPE || address.startsWith(HASHED)) throw new Error(`${address} is missing, or is not of this build`);
  }
  await self.skipWaiting();
}

async function fetchMissing(address: string, request: Request): Promise<Response> {
  const response = ON_DEMAND.includes(address) ? await obtain(address) : undefined;
  // A full disk must not cost the page its font.
  if (response) await caches.open(CACHE).then((cache) => cache.put(address, response.clone())).catch(() => undefined);
  return response ?? fetch(request);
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
  if (event.request.method !== 'GET' || !(DIGESTS.has(address) || address.startsWith(HASHED))) return;
  const known = cached(address).catch(() => undefined);
  event.respondWith(known.then((response) => response ?? fetchMissing(address, event.request)));
});

self.addEventListener('message', (event) => {
  const reply: VersionReply = { current: DIGESTS.has((event.data as VersionQuery).entry) };
  event.source?.postMessage(reply);
  if (reply.current) event.waitUntil(dropOlderCachesIfAlone());
});
