import { href, navigate } from '../../core/router';

export const LOBBY = href('/online');
export const FRIENDS = href('/online/friends');
export const TOURNAMENTS = href('/online/tournaments');
export const tournamentPath = (id: string): string => `/online/tournaments/${encodeURIComponent(id)}`;
export const gamePath = (id: string): string => `/online/game/${id}`;

/** `code` is a spectator's pass to a private game. */
export function openGame(id: string, options: { code?: string | null; replace?: boolean } = {}): void {
  navigate(gamePath(id), { query: options.code ? { code: options.code } : undefined, replace: options.replace });
}

export const gameHref = (id: string): string => href(gamePath(id));
export const roomPath = (code: string): string => `/room/${encodeURIComponent(code)}`;
export const challengePath = (id: string): string => `/challenge/${encodeURIComponent(id)}`;
/** The query that makes a room's link one for spectators. */
export const WATCH = { watch: '1' };
export const playerHref = (name: string): string => href(`/online/player/${encodeURIComponent(name)}`);
/** To log in or register, and then come back to the present screen. */
export const logInHref = (): string => href('/online/account', { next: location.hash.slice(1) });

/** A `:name` part of a route, as it was before it went into the address. */
export function decodePart(part = ''): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}
