// What the owner has set for this site, and the player's standing on it.
import type { Account, SiteView } from '../../core/protocol/generated/wire';
import { isRefusal } from '../../core/protocol/refusal';
import { call } from './api';
import { news } from './news';
import { useRequest, type Result } from './use-request';

export interface Site extends SiteView {
  /** The server is of release 1, which has no owner and no settings. */
  isOld?: true;
}

const OLD_SITE: Site = { settings: { name: null, welcome: null, invitationOnly: false }, role: null, muted: false, isOld: true };

const askSite = (): Promise<Site> => call<SiteView>('GET', 'site').catch((error: unknown) => (isRefusal(error, 'notFound') ? OLD_SITE : Promise.reject(error)));

let answers = new Map<string, Site>();

/** Gives the last screen's answer until a new one comes, so that the layout does not jump. Unless `wanted`, it asks nothing. */
export function useSite(me: Account | undefined, { wanted = true, refresh = 0 } = {}): Result<Site> {
  const reader = me && wanted ? `${me.id} ${me.kind}` : '';
  const ask = async (): Promise<Site | undefined> => {
    if (!reader) return undefined;
    // Taken first, so that an answer from before `forgetSite` is forgotten too.
    const kept = answers;
    const site = await askSite();
    kept.set(reader, site);
    return site;
  };
  const result = useRequest(ask, reader, `${news.value} ${refresh}`);
  return { ...result, value: result.value ?? answers.get(reader) };
}

/** For a change that this tab has made, which the next screen must show from its first frame. */
export function forgetSite(): void {
  answers = new Map();
}

/** On a site that is by invitation only, a guest can only take up a member's invitation to a game. */
export const shutsOut = (site: Site | undefined, me: Account): boolean => me.kind === 'guest' && site?.settings.invitationOnly === true;
export const useIsShutOut = (me: Account): boolean => shutsOut(useSite(me, { wanted: me.kind === 'guest' }).value, me);

export const isStaff = (site: Site | undefined): boolean => site?.role === 'owner' || site?.role === 'moderator';
