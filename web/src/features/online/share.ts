import { language } from '../../core/i18n';
import { isLoopback, serverUrl } from '../../core/platform';
import { href } from '../../core/router';
import { api } from './api';
import { challengePath, gamePath, playerHref, roomPath, tournamentPath, WATCH } from './paths';
import { useRequest } from './use-request';

/** Links that are sent to others. A chat app shows their preview in the sender's language. */
export interface ShareLinks {
  invitation: (code: string) => string;
  spectators: (code: string) => string;
  challenge: (id: string) => string;
  tournament: (id: string) => string;
  profile: (name: string) => string;
  /** The staff's invitation to register. */
  membership: (code: string) => string;
  /** `code` is a spectator's pass to a private game. */
  game: (id: string, code?: string) => string;
  /** Whether only this computer can open them. */
  local: boolean;
}

export function useShareLinks(): ShareLinks {
  const server = useRequest(api.server, 'server').value;
  const own = serverUrl();
  const base = isLoopback(own) && server?.shareUrl ? server.shareUrl.replace(/\/?$/, '/') : own.href;
  // A server of release 1, which the phone app may use, has only the app's own addresses.
  const previews = !server || server.linkPreviews;
  const link = (previewed: string, screen: string, query?: Record<string, string>): string =>
    base + (previews ? `${previewed}?${new URLSearchParams({ ...query, lang: language.value })}` : href(screen, query));
  return {
    invitation: (code) => link(`i/${code}`, roomPath(code)),
    spectators: (code) => link(`i/${code}`, roomPath(code), WATCH),
    challenge: (id) => link(`c/${id}`, challengePath(id)),
    tournament: (id) => base + href(tournamentPath(id)),
    profile: (name) => base + playerHref(name),
    membership: (code) => base + href(`/join/${code}`),
    game: (id, code) => link(`g/${id}`, gamePath(id), code ? { code } : undefined),
    local: isLoopback(own) && server !== undefined && !server.shareUrl,
  };
}
