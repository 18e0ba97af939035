import type { NewTournament, TournamentList, TournamentSummary } from '../../../core/protocol/generated/wire';
import { call, fetchFile, part } from '../api';

const at = (id: string): string => `tournaments/${part(id)}`;

export const tournamentApi = {
  list: () => call<TournamentList>('GET', 'tournaments'),
  create: (body: NewTournament) => call<TournamentSummary>('POST', 'tournaments', body),
  start: (id: string) => call('POST', `${at(id)}/start`),
  cancel: (id: string) => call('DELETE', at(id)),
  enter: (id: string) => call('PUT', `${at(id)}/entry`),
  leave: (id: string) => call('DELETE', `${at(id)}/entry`),
  remove: (id: string, player: string) => call('DELETE', `${at(id)}/players/${part(player)}`),
  pdn: (id: string) => fetchFile(`${at(id)}/pdn`),
};
