import { isLoopback, serverUrl } from '../../core/platform';
import { api } from './api';
import { useRequest } from './use-request';

/** The app's address for links that are sent to others. It is `local` if only this computer can open them. */
export function useShareBase(): { url: string; local: boolean } {
  const server = useRequest(api.server, 'server').value;
  const own = serverUrl();
  if (!isLoopback(own)) return { url: own.href, local: false };
  return server?.shareUrl ? { url: server.shareUrl.replace(/\/?$/, '/'), local: false } : { url: own.href, local: server !== undefined };
}
