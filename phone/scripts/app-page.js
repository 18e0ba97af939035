// What the app's `index.html` has beyond the web's.

/** The server's policy, which here has no header to come in. The player may choose any server, and a developer one on loopback. */
const POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self'",
  "connect-src 'self' https: wss: http://127.0.0.1:* ws://127.0.0.1:*",
  "img-src 'self' data: blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
].join('; ');

const CHARSET = /<meta charset="utf-8" ?\/?>/;

function checkedServer(text) {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  const secure = url?.protocol === 'https:' || (url?.protocol === 'http:' && url.hostname === '127.0.0.1');
  if (!secure || url.username || url.password || url.search || url.hash) {
    throw new Error(`The server must be an address such as https://dama.example, and not "${text}"`);
  }
  return url.origin + url.pathname.replace(/\/?$/, '/');
}

/** `server` is where online play goes until the player chooses another. */
export function appPage(html, server) {
  if (!CHARSET.test(html)) throw new Error('index.html has no charset tag to put the policy after');
  const tags = [`<meta http-equiv="Content-Security-Policy" content="${POLICY}" />`];
  if (server) tags.push(`<meta name="dama-server" content="${checkedServer(server).replaceAll('&', '&amp;').replaceAll('"', '&quot;')}" />`);
  return html.replace(CHARSET, (charset) => [charset, ...tags].join('\n    '));
}
