import { signal } from '@preact/signals';
import { app } from './app';
import { serverUrl } from './server';

/** What is behind the page: a Dama server, a host of plain files, or just now nothing that answers. */
export type Host = 'server' | 'static' | 'unreachable';

const TIMEOUT_MS = 8000;

/** Undefined until `checkHost` has had an answer. */
export const host = signal<Host | undefined>(undefined);

async function ask(): Promise<Host> {
  try {
    const response = await fetch(serverUrl('healthz'), { cache: 'no-store', signal: AbortSignal.timeout(TIMEOUT_MS) });
    // A proxy whose server is down.
    if (response.status >= 500) return 'unreachable';
    const health = (await response.json().catch(() => null)) as { service?: unknown } | null;
    return health?.service === 'dama' ? 'server' : 'static';
  } catch {
    return 'unreachable';
  }
}

/** Asks the server's address. Only `unreachable` is asked about again. */
export async function checkHost(): Promise<Host> {
  // There is nobody to ask, and no fault to show.
  if (app && !app.server) return 'static';
  const known = host.peek();
  return known && known !== 'unreachable' ? known : (host.value = await ask());
}
