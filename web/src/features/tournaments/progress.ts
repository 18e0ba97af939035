// How far a tournament has come.
import type { Round, Tournament } from '../../core/tournament';
import { MAX_PLAYERS, MAX_ROUNDS } from './record';

const cycles = ({ system }: Pick<Tournament, 'system'>): number => (system === 'doubleRoundRobin' ? 2 : 1);

/** Undefined for a Swiss from a file that does not say. */
export function roundCount(tournament: Tournament): number | undefined {
  const { system, plannedRounds, players } = tournament;
  if (system === 'swiss') return plannedRounds;
  const seats = Math.max(2, players.length + (players.length % 2));
  return Math.min(cycles(tournament) * (seats - 1), plannedRounds ?? MAX_ROUNDS);
}

/** A round robin must fit in the most rounds that a tournament can have. */
export function mostPlayers(tournament: Pick<Tournament, 'system'>): number {
  return tournament.system === 'swiss' ? MAX_PLAYERS : Math.floor(MAX_ROUNDS / cycles(tournament)) + 1;
}

export const openBoards = (round: Round): number => round.boards.filter(({ outcome }) => !outcome).length;

export const hasRoundsLeft = (tournament: Tournament): boolean => tournament.rounds.length < (roundCount(tournament) ?? MAX_ROUNDS);

export const isOver = (tournament: Tournament): boolean => !hasRoundsLeft(tournament) && !tournament.rounds.some(openBoards);

export const hasBoard = (round: Round, id: number): boolean => round.boards.some(({ white, black }) => white === id || black === id);

/** Whether the player has a board or the bye. */
export const isInRound = (round: Round, id: number): boolean => hasBoard(round, id) || round.byes.includes(id);
