import { api } from './api';
import { useAnswer } from './use-answer';

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** The app's address for links that are sent to others. It is `local` if only this computer can open them. */
export function useShareBase(): { url: string; local: boolean } {
  const server = useAnswer(api.server, 'server').value;
  const own = new URL('./', location.href).href;
  if (!LOOPBACK.test(location.hostname)) return { url: own, local: false };
  return server?.shareUrl ? { url: server.shareUrl.replace(/\/?$/, '/'), local: false } : { url: own, local: server !== undefined };
}
