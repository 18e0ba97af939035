import { href, rewriteAddress } from '../../core/router';

/** Sets one value in the analysis board's address, for a reload. Without a value, removes it. */
export function rewriteQuery(name: string, value?: string): void {
  // The address may have been rewritten since the router read it.
  const query = new URLSearchParams(location.hash.split('?').slice(1).join('?'));
  if (query.get(name) === (value ?? null)) return;
  if (value === undefined) query.delete(name);
  else query.set(name, value);
  rewriteAddress(href('/analysis', Object.fromEntries(query)));
}
