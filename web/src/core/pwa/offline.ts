import { signal } from '@preact/signals';
import type { VersionQuery, VersionReply } from './worker/protocol';

/** The first screen and its board load before the rest of the app is fetched for later. */
const REGISTER_DELAY_MS = 2000;
const UPDATE_CHECK_MS = 60 * 60_000;

/** `ready`: the app starts with no network. `outdated`: so does a newer one, at the next reload. */
export const offlineCopy = signal<'none' | 'ready' | 'outdated'>('none');

async function register(workers: ServiceWorkerContainer): Promise<void> {
  await workers.register('./sw.js');
  let checkedAt = performance.now();
  // An installed app can stay open for weeks without the page load that makes a browser look for updates.
  document.addEventListener('visibilitychange', () => {
    if (document.hidden || performance.now() - checkedAt < UPDATE_CHECK_MS) return;
    checkedAt = performance.now();
    workers.ready.then((registration) => registration.update()).catch(() => undefined);
  });
}

/** Does nothing over plain HTTP, where browsers have no service workers. */
export function keepOfflineCopy(): void {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  const workers = navigator.serviceWorker;
  const query: VersionQuery = { entry: document.querySelector<HTMLScriptElement>('script[type=module]')?.src ?? '' };
  const askVersion = (): void => workers.controller?.postMessage(query);
  workers.addEventListener('controllerchange', askVersion);
  workers.addEventListener('message', ({ data }: MessageEvent<VersionReply>) => {
    offlineCopy.value = data.current ? 'ready' : 'outdated';
  });
  askVersion();
  // A refusal, as in some private windows, leaves an app that needs the network.
  setTimeout(() => register(workers).catch(() => undefined), REGISTER_DELAY_MS);
}
