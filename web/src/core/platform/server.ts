import { app } from './app';

/** An address on the Dama server. In a browser it is relative to the page, so that the server may stand behind a proxy under any path. */
export const serverUrl = (path = ''): URL => new URL(`./${path}`, app?.server ?? location.href);

/** A link to a screen, for other people. The phone app without a server can link only to the app. */
export const linkTo = (hash: string): string => (app && !app.server ? 'dama://open' : serverUrl().href) + hash;

/** The same, for a WebSocket. */
export function socketUrl(path: string): URL {
  const url = serverUrl(path);
  url.protocol = url.protocol === 'https:' ? 'wss:' : 'ws:';
  return url;
}

/** Whether the address is of this very machine. */
export const isLoopback = ({ hostname }: URL): boolean => /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
