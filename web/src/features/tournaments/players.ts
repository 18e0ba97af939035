// Changes to who plays.
import { pairNextRound, type Board, type Bye, type Player, type Round, type Tournament } from '../../core/tournament';
import { hasBoard, isInRound } from './progress';

export type Entrant = Pick<Player, 'name' | 'rating'>;

/** Before the first player with a lower rating, so that unrated players keep the order of their list. */
function seeded(players: Player[], player: Player): Player[] {
  const lower = players.findIndex(({ rating = 0 }) => rating < (player.rating ?? 0));
  return lower < 0 ? [...players, player] : [...players.slice(0, lower), player, ...players.slice(lower)];
}

const isSamePair = (a: Board, b: Board): boolean => [a.white, a.black].every((id) => id === b.white || id === b.black);

/** The rounds so far in the table that these players make, if it has every game that is already paired. */
function refit(tournament: Tournament, players: Player[]): Tournament | undefined {
  const rounds: Round[] = [];
  for (const round of tournament.rounds) {
    const pairing = pairNextRound({ ...tournament, players, rounds });
    if (pairing.kind !== 'paired') return undefined;
    const added = pairing.round.boards.filter((board) => !round.boards.some((kept) => isSamePair(board, kept)));
    if (added.length + round.boards.length !== pairing.round.boards.length) return undefined;
    rounds.push({ ...round, boards: [...round.boards, ...added], byes: pairing.round.byes });
  }
  return { ...tournament, players, rounds };
}

function addPlayer(tournament: Tournament, { name, rating }: Entrant): Tournament | undefined {
  const { players, rounds, system } = tournament;
  const taken = new Set(players.map(({ id }) => id));
  let id = 1;
  while (taken.has(id)) id++;
  const player: Player = { id, name, rating, requestedByes: [], withdrawn: false };
  if (system === 'swiss' || rounds.length === 0) return { ...tournament, players: seeded(players, player) };
  // An odd field has its last seat free. An even one keeps its first round if the newcomer takes the first seat.
  return refit(tournament, [...players, player]) ?? refit(tournament, [player, ...players]);
}

/** Undefined if a round robin that has begun has no room for them. */
export function addPlayers(tournament: Tournament, entrants: readonly Entrant[]): Tournament | undefined {
  const strongestFirst = [...entrants].sort((a, b) => (b.rating ?? 0) - (a.rating ?? 0));
  return strongestFirst.reduce<Tournament | undefined>((sofar, entrant) => sofar && addPlayer(sofar, entrant), tournament);
}

function changePlayer(tournament: Tournament, id: number, change: (player: Player) => Partial<Player>): Tournament | undefined {
  if (!tournament.players.some((player) => player.id === id)) return undefined;
  return { ...tournament, players: tournament.players.map((player) => (player.id === id ? { ...player, ...change(player) } : player)) };
}

/** A new rating moves the player in the seeding only before the first round. */
export function correctPlayer(tournament: Tournament, id: number, { name, rating }: Entrant): Tournament | undefined {
  const before = tournament.players.find((player) => player.id === id);
  if (!before || before.rating === rating || tournament.rounds.length > 0) return changePlayer(tournament, id, () => ({ name, rating }));
  return { ...tournament, players: seeded(tournament.players.filter((player) => player !== before), { ...before, name, rating }) };
}

/** Byes that were booked for later rounds lapse, or they would go on scoring. */
export function setWithdrawn(tournament: Tournament, id: number, withdrawn: boolean): Tournament | undefined {
  return changePlayer(tournament, id, ({ requestedByes }) => ({ withdrawn, requestedByes: requestedByes.filter(({ round }) => !withdrawn || round <= tournament.rounds.length) }));
}

/** A round to come, or one that the player has missed. In a Swiss, that can take the place of the bye. */
export function canSitOut({ rounds, system }: Tournament, id: number, round: number): boolean {
  const paired = rounds[round - 1];
  return !paired || !(system === 'swiss' ? hasBoard : isInRound)(paired, id);
}

/** Without a `worth`, the player plays that round after all. */
export function sitOut(tournament: Tournament, id: number, round: number, worth: Bye | undefined): Tournament | undefined {
  if (!canSitOut(tournament, id, round)) return undefined;
  const rounds = tournament.rounds.map((paired, index) => (index === round - 1 ? { ...paired, byes: paired.byes.filter((other) => other !== id) } : paired));
  return changePlayer({ ...tournament, rounds }, id, ({ requestedByes }) => ({
    requestedByes: [...requestedByes.filter((bye) => bye.round !== round), ...(worth ? [{ round, worth }] : [])].sort((a, b) => a.round - b.round),
  }));
}

/** Only somebody whom no round names can be removed. Others withdraw. */
export const canRemove = ({ rounds, system }: Tournament, id: number): boolean => !rounds.some((round) => system !== 'swiss' || isInRound(round, id));

export function removePlayer(tournament: Tournament, id: number): Tournament | undefined {
  return canRemove(tournament, id) ? { ...tournament, players: tournament.players.filter((player) => player.id !== id) } : undefined;
}

export function drawLots(tournament: Tournament): Tournament | undefined {
  if (tournament.rounds.length > 0) return undefined;
  const lots = tournament.players.map((player) => ({ player, lot: Math.random() })).sort((a, b) => a.lot - b.lot);
  return { ...tournament, players: lots.map(({ player }) => player) };
}
