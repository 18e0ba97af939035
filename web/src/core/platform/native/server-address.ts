// Which addresses can be the app's server.
import { plainCode } from '../../i18n';
import { readSharedLink } from './shared-link';

export type AddressProblem = 'badAddress' | 'notSecure';
export type ServerProblem = 'noAnswer' | 'notForApp';

const TIMEOUT_MS = 8000;

/** A typed or pasted address as it is stored: with its scheme and a final slash. */
export function parseServer(typed: string): { url: string } | { problem: AddressProblem } {
  const text = plainCode(typed).trim();
  let url: URL;
  try {
    url = new URL(text.includes('://') ? text : `https://${text}`);
  } catch {
    return { problem: 'badAddress' };
  }
  // A user name can make one host look like another, and `https://localhost` is the app itself.
  if (/\s/.test(text) || !/^https?:$/.test(url.protocol) || url.username || url.password || url.host === 'localhost') return { problem: 'badAddress' };
  // Loopback is for a developer's own server.
  if (url.protocol === 'http:' && url.hostname !== '127.0.0.1') return { problem: 'notSecure' };
  return { url: readSharedLink(url.href)?.server ?? url.origin + url.pathname.replace(/\/?$/, '/') };
}

export async function checkServer(server: string): Promise<ServerProblem | undefined> {
  const ask = (mode: RequestMode): Promise<Response | undefined> =>
    fetch(`${server}healthz`, { mode, cache: 'no-store', credentials: 'omit', signal: AbortSignal.timeout(TIMEOUT_MS) }).catch(() => undefined);
  // A server from before the app answers too, but does not let the app read its answer.
  const [readable, any] = await Promise.all([ask('cors'), ask('no-cors')]);
  const health = (await readable?.json().catch(() => null)) as { service?: unknown } | null | undefined;
  if (health?.service === 'dama') return undefined;
  return (readable ? readable.status < 500 : any) ? 'notForApp' : 'noAnswer';
}
