// Changes to the rounds.
import type { Board, Outcome, Round, Tournament } from '../../core/tournament';
import { hasBoard, isInRound } from './progress';

const withRound = (tournament: Tournament, index: number, round: Round): Tournament => ({
  ...tournament,
  rounds: tournament.rounds.map((other, at) => (at === index ? round : other)),
});

/** The board is found by its players, so a result never lands on a game that another tab has put in its place. */
export function setOutcome(tournament: Tournament, roundIndex: number, { white, black }: Board, outcome: Outcome | undefined): Tournament | undefined {
  const round = tournament.rounds[roundIndex];
  const found = round?.boards.find((board) => board.white === white && board.black === black);
  if (!round || !found) return undefined;
  return withRound(tournament, roundIndex, { ...round, boards: round.boards.map((board) => (board === found ? { ...board, outcome } : board)) });
}

const MIRRORED: Record<Outcome, Outcome> = {
  whiteWins: 'blackWins',
  draw: 'draw',
  blackWins: 'whiteWins',
  whiteWinsByForfeit: 'blackWinsByForfeit',
  blackWinsByForfeit: 'whiteWinsByForfeit',
  doubleForfeit: 'doubleForfeit',
};

function swapInRound(round: Round, a: number, b: number): Round {
  if (!hasBoard(round, a) && !hasBoard(round, b)) {
    return { ...round, boards: [...round.boards, { white: a, black: b }], byes: round.byes.filter((id) => id !== a && id !== b) };
  }
  const other = (id: number): number => (id === a ? b : id === b ? a : id);
  const boards = round.boards.map((board) => {
    const [white, black] = [other(board.white), other(board.black)];
    if (white === board.white && black === board.black) return board;
    return { ...board, white, black, outcome: white === board.black && board.outcome ? MIRRORED[board.outcome] : undefined };
  });
  return { ...round, boards, byes: round.byes.map(other) };
}

/**
 * Two players change places in the last round. Opponents change colours and keep their result, and any other changed
 * board loses its result. Two who have no board get one together.
 */
export function swap(tournament: Tournament, a: number, b: number): Tournament {
  const number = tournament.rounds.length;
  const swapped = swapInRound(tournament.rounds[number - 1]!, a, b);
  const hasLeft = (id: number): boolean => (id === a || id === b) && tournament.players.some((player) => player.id === id && player.withdrawn);
  // A Swiss bye scores a win, which is not for somebody who has gone home.
  const round = tournament.system === 'swiss' ? { ...swapped, byes: swapped.byes.filter((id) => !hasLeft(id)) } : swapped;
  const players = tournament.players.map((player) => {
    const hasCome = (player.id === a || player.id === b) && isInRound(round, player.id);
    return hasCome ? { ...player, requestedByes: player.requestedByes.filter((bye) => bye.round !== number) } : player;
  });
  return withRound({ ...tournament, players }, number - 1, round);
}
