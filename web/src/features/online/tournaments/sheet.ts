// What can be read off a tournament's summary and sheet.
import { ROUND_ROBIN_PLAYERS, SWISS_PLAYERS, type TournamentBoard, type TournamentSheet, type TournamentSummary, type TournamentTerms } from '../../../core/protocol/generated/wire';
import { href } from '../../../core/router';
import { nameOf } from '../../../shared/remote-game/record';
import type { TieBreak, TournamentView } from '../../../shared/tournament';
import { gamePath } from '../paths';

export interface Tournament {
  summary: TournamentSummary;
  sheet: TournamentSheet;
}

// The server's orders.
const SWISS_TIE_BREAKS: TieBreak[] = ['buchholzCut1', 'buchholz', 'sonnebornBerger', 'directEncounter', 'wins'];
const ROUND_ROBIN_TIE_BREAKS: TieBreak[] = ['directEncounter', 'wins', 'sonnebornBerger'];

export const hasEnded = ({ endedAt }: TournamentSummary): boolean => endedAt !== null;

/** Why somebody without an entry cannot have one. */
export function whyClosed({ terms: { format }, round, players }: TournamentSummary): 'late' | 'full' | undefined {
  const [lastChance, most] = format.type === 'swiss' ? [format.rounds, SWISS_PLAYERS] : [1, ROUND_ROBIN_PLAYERS];
  if (round >= lastChance) return 'late';
  return players >= most ? 'full' : undefined;
}

/** The boards of the latest round that have no result. */
export const openBoards = ({ rounds }: TournamentSheet): TournamentBoard[] => rounds.at(-1)?.boards.filter(({ result }) => !result) ?? [];

/** A cancelled tournament still takes the results of the games under way. */
export const isFinal = ({ summary, sheet }: Tournament): boolean => hasEnded(summary) && openBoards(sheet).length === 0;

export const openBoardOf = (sheet: TournamentSheet, player: string): TournamentBoard | undefined => openBoards(sheet).find(({ white, black }) => white === player || black === player);

export function boardHref({ summary, sheet }: Tournament, board: TournamentBoard | undefined): string | undefined {
  return board?.game ? href(gamePath(board.game), sheet.watchCode ? { code: sheet.watchCode, tournament: summary.id } : undefined) : undefined;
}

export function toTables({ format, pointsForWin }: TournamentTerms, { standings, rounds }: TournamentSheet): TournamentView {
  const isSwiss = format.type === 'swiss';
  return {
    system: format.type,
    scoring: pointsForWin === 2 ? 'twoOneZero' : 'oneHalfZero',
    tieBreaks: isSwiss ? SWISS_TIE_BREAKS : ROUND_ROBIN_TIE_BREAKS,
    players: standings.map(({ player, status, ...figures }) => ({ ...figures, id: player.id, name: nameOf(player), rating: player.rating ?? undefined, withdrawn: status !== 'playing' })),
    rounds: rounds.map(({ boards, bye }) => ({
      boards: boards.map(({ white, black, result }) => ({ white, black, outcome: result ?? undefined })),
      // In a round robin everybody has the bye in turn, and it scores nothing.
      byes: bye ? [{ player: bye, points: isSwiss ? pointsForWin : 0 }] : [],
    })),
  };
}
