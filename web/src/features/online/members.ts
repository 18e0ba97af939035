// The player's friends, and the search for other members. The server refuses both to a guest.
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Account, Friends, Player, Relation } from '../../core/protocol/generated/wire';
import { call, part } from './api';
import { news } from './news';
import { useRefresh } from './use-refresh';
import { useRequest, type Result } from './use-request';

/** The server takes a search a second, so one is sent only when the typing pauses. */
const TYPING_PAUSE_MS = 350;
/** The longest name, with room for a bot's mark and for spaces around it. */
export const SEARCH_CHARACTERS = 30;

/** Read again now and then, since the server does not push who is online. */
export const useFriends = (me: Account): Result<Friends> => useRequest(() => call<Friends>('GET', 'me/friends'), me.id, `${news.value} ${useRefresh()}`);

export const useRelation = (me: Account, player: string): Result<Relation> => useRequest(() => call<Relation>('GET', `me/friends/${part(player)}`), `${me.id} ${player}`, news.value);

interface Found<Match> {
  name: string;
  players: Match[];
}

/** An answer stays until the next one comes, so that the list does not blink at each letter. It says which name it is for. */
export function useNameSearch<Match>(me: Account, typed: string, find: (name: string) => Promise<Match[]>, refresh?: unknown): Result<Found<Match>> {
  const wanted = typed.trim();
  const [name, setName] = useState(wanted);
  useEffect(() => {
    const timer = setTimeout(() => setName(wanted), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [wanted]);
  const result = useRequest(async () => ({ name, players: await find(name) }), `${me.id} ${name}`, refresh);
  const latest = useRef(result.value);
  latest.current = result.value ?? latest.current;
  return result.error ? result : { value: latest.current };
}

export const useMemberSearch = (me: Account, typed: string): Result<Found<Player>> =>
  useNameSearch(me, typed, async (name) => (name ? call<Player[]>('GET', `players?name=${part(name)}`) : []));
