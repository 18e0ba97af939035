// From a stored tournament to what its tables show.
import { standings, type Bye, type Round, type Tournament } from '../../core/tournament';
import type { RoundView, TournamentView } from '../../shared/tournament';
import { t } from './messages';
import { isInRound } from './progress';

export const titleOf = ({ name }: Tournament): string => name || t('untitled');

export const nameOf = ({ players }: Tournament, id: number): string => players.find((player) => player.id === id)?.name ?? '';

export const byePoints = ({ scoring }: Tournament, worth: Bye): number => ({ zero: 0, half: 0.5, full: 1 })[worth] * (scoring === 'twoOneZero' ? 2 : 1);

/** `number` counts from 1. */
export function roundView(tournament: Tournament, round: Round, number: number): RoundView {
  const allocated = round.byes.map((player) => ({ player, points: byePoints(tournament, tournament.system === 'swiss' ? 'full' : 'zero') }));
  const requested = tournament.players.flatMap(({ id, requestedByes }) => {
    const bye = requestedByes.find((asked) => asked.round === number);
    return bye && !isInRound(round, id) ? { player: id, points: byePoints(tournament, bye.worth), requested: true } : [];
  });
  return { boards: round.boards, byes: [...allocated, ...requested] };
}

/** Throws if the tournament contradicts itself. */
export function viewOf(tournament: Tournament): TournamentView {
  const { system, scoring, tieBreaks, rounds } = tournament;
  const byId = new Map(tournament.players.map((player) => [player.id, player]));
  const players = standings(tournament).map((row) => {
    const { name, rating, withdrawn } = byId.get(row.id)!;
    return { ...row, name, rating, withdrawn };
  });
  return { system, scoring, tieBreaks, players, rounds: rounds.map((round, index) => roundView(tournament, round, index + 1)) };
}
