import { signal } from '@preact/signals';

export interface Address {
  path: string;
  query: URLSearchParams;
}

/** What a screen is given: the `:name` parts of its route, and the query. */
export interface ScreenProps {
  params: Record<string, string>;
  query: URLSearchParams;
}

function currentAddress(): Address {
  const [path, ...query] = location.hash.slice(1).split('?');
  return { path: path || '/', query: new URLSearchParams(query.join('?')) };
}

let cameFromGame: string | undefined;

export const address = signal<Address>(currentAddress());
addEventListener('hashchange', () => {
  const next = currentAddress();
  const { path } = address.peek();
  if (path.startsWith('/game/')) cameFromGame = path;
  else if (next.path !== path) cameFromGame = undefined;
  address.value = next;
});

/** Where a back arrow leads: to the game that this screen was opened from, or else home. */
export function backHref(): string {
  return href(cameFromGame ?? '/');
}

/** The `href` of a screen, such as `href('/editor', { fen })`. */
export function href(path: string, query?: Record<string, string>): string {
  return query ? `#${path}?${new URLSearchParams(query)}` : `#${path}`;
}

/** Opens a screen. With `replace`, the Back button skips the current one. */
export function navigate(path: string, options: { query?: Record<string, string>; replace?: boolean } = {}): void {
  const target = href(path, options.query);
  if (options.replace) location.replace(target);
  else location.hash = target;
}

/** The values of the pattern's `:name` parts, if the path fits it. */
export function matchPath(pattern: string, path: string): Record<string, string> | undefined {
  const expected = pattern.split('/');
  const actual = path.split('/');
  if (expected.length !== actual.length) return undefined;
  const params: Record<string, string> = {};
  for (const [index, part] of expected.entries()) {
    const value = actual[index] ?? '';
    if (part.startsWith(':')) params[part.slice(1)] = value;
    else if (part !== value) return undefined;
  }
  return params;
}
