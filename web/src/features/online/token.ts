// The phone app's session. A browser has a cookie in its place, and needs none of this.
import { app } from '../../core/platform';

/** `fetch`, with the token, which the answer may replace. With `keepNewer`, not if another answer has replaced it meanwhile. */
export async function fetchWithToken(url: URL, init: RequestInit & { headers: Record<string, string> }, keepNewer: boolean): Promise<Response> {
  if (!app) return fetch(url, init);
  const sent = app.token();
  const headers = sent ? { ...init.headers, authorization: `Bearer ${sent}` } : init.headers;
  const response = await fetch(url, { ...init, headers, credentials: 'omit' });
  const next = response.headers.get('dama-token');
  if (next !== null && (!keepNewer || app.token() === sent)) app.setToken(next);
  return response;
}

/** A WebSocket can carry a token only as a subprotocol, or in its address, which proxies log. */
export function socketProtocols(): string[] {
  const token = app?.token();
  return token ? ['dama', `dama.token.${token}`] : [];
}
