/** An address on the Dama server. Relative to the page, so that the server may stand behind a proxy under any path. */
export const serverUrl = (path = ''): URL => new URL(`./${path}`, location.href);

/** The same, for a WebSocket. */
export function socketUrl(path: string): URL {
  const url = serverUrl(path);
  url.protocol = url.protocol === 'https:' ? 'wss:' : 'ws:';
  return url;
}

/** Whether the address is of this very machine. */
export const isLoopback = ({ hostname }: URL): boolean => /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
