import { app } from '../../core/platform';
import { t } from './phone-messages';

/** An address without what every address has. */
export const serverName = (url: string): string => url.replace(/^https:\/\/|\/$/g, '');

/** Starts the app again at `hash` with this server, if it is one. Otherwise resolves to what is wrong with it. */
export async function chooseServer(typed: string, hash?: string, signal?: AbortSignal): Promise<string | undefined> {
  if (!app) return undefined;
  const parsed = app.parseServer(typed);
  if ('problem' in parsed) return t(parsed.problem);
  const problem = await app.checkServer(parsed.url);
  if (problem) return t(problem);
  if (!signal?.aborted) app.chooseServer(parsed.url, hash);
  return undefined;
}
