// The app's server for online play, and its log-in on each server that it has used. No backup holds these.
import * as v from 'valibot';
import { readChecked, writeLocal } from '../../storage/local';

const KEY = 'dama.servers';

const ServersSchema = v.object({
  format: v.literal(1),
  /** Without it, the built-in server is used. */
  chosen: v.optional(v.pipe(v.string(), v.url())),
  tokens: v.record(v.string(), v.pipe(v.string(), v.regex(/^[\w-]+$/))),
});

/** Kept in memory too, so that a log-in lasts for this run if storage is full. */
let stored = readChecked(KEY, ServersSchema) ?? { format: 1, tokens: {} };

export const builtInServer = document.querySelector<HTMLMetaElement>('meta[name=dama-server]')?.content;

/** It never changes while the page runs, so no token, game or request can reach the wrong server. */
export const server: string | undefined = stored.chosen ?? builtInServer;

export const token = (): string | undefined => server && stored.tokens[server];

/** An empty token removes it. */
export function setToken(next: string): void {
  if (!server || next === (token() ?? '')) return;
  const { [server]: _last, ...others } = stored.tokens;
  stored = { ...stored, tokens: next ? { ...others, [server]: next } : others };
  writeLocal(KEY, stored);
}

/** Starts the app again with this server, or without one with the built-in server. It opens at `hash`. */
export function chooseServer(url: string | undefined, hash = location.hash): void {
  stored = { ...stored, chosen: url === builtInServer ? undefined : url };
  writeLocal(KEY, stored);
  history.replaceState(null, '', hash);
  location.reload();
}
