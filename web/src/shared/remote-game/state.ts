import type { ClockReading, Color, Event, GameInfo, GameStatus, Offer, OfferKind, Sides, Snapshot } from '../../core/protocol/generated/wire';
import { Game } from '../../core/rules';

/** Before this many plies the clocks stand, and a game is aborted rather than resigned. */
const OPENING_PLIES = 2;

export interface SlowTime {
  days: number;
  /** In milliseconds since 1970. Undefined after the end, and until the server has given a new turn's. */
  deadline: number | undefined;
}

/** A game as its host last told it. Every moment but a deadline is a reading of `performance.now()`. */
export interface LiveState extends Omit<Snapshot, 'startFen' | 'moves' | 'status'> {
  game: Game;
  /** When this position arrived. */
  positionAt: number;
  clock: (ClockReading & { at: number }) | undefined;
  /** Set for a player who is away. */
  away: Sides<{ claimAt: number | undefined } | undefined>;
  spectators: number;
  paused: boolean;
  abortAt: number | undefined;
  /** Set in a slow game, by a message that follows the first snapshot. */
  slow?: SlowTime;
  /** The id of the tournament that the game is part of. It too follows the first snapshot. */
  tournament?: string;
}

const timed = (clock: ClockReading | null, at: number): LiveState['clock'] => (clock ? { ...clock, at } : undefined);

export function readStatus(status: GameStatus, now: number): Pick<LiveState, 'clock' | 'away' | 'spectators' | 'paused' | 'abortAt'> {
  const after = (ms: number | null): number | undefined => (ms === null ? undefined : now + ms);
  const away = (color: Color): LiveState['away'][Color] => {
    const link = status.links[color];
    return link.state === 'away' ? { claimAt: after(link.claimInMs) } : undefined;
  };
  return {
    clock: timed(status.clock, now),
    away: { white: away('white'), black: away('black') },
    spectators: status.spectators,
    paused: status.paused,
    abortAt: after(status.abortInMs),
  };
}

/** Throws a `RulesError` if the host's moves are not legal. */
export function readSnapshot({ startFen, moves, status, ...rest }: Snapshot, now: number): LiveState {
  return { ...rest, ...readStatus(status, now), game: Game.from(rest.info.settings.variant, startFen, moves), positionAt: now };
}

/** The state after the next event. Throws a `RulesError` for a move that is not legal. */
export function applyEvent(before: LiveState, event: Event, now: number): LiveState {
  const state = { ...before, seq: before.seq + 1 };
  switch (event.type) {
    case 'moved':
    case 'tookBack': {
      const game = event.type === 'moved' ? state.game.play(event.text) : state.game.upTo(event.plies);
      const clock = timed(event.clock, now);
      const slow = state.slow && { ...state.slow, deadline: undefined };
      return { ...state, game, clock, slow, positionAt: now, abortAt: undefined, paused: state.paused && !clock?.running };
    }
    case 'ended':
      return { ...state, outcome: event.outcome, ratings: event.ratings, clock: timed(event.clock, now), offers: [], abortAt: undefined };
    case 'offers':
      return { ...state, offers: event.offers };
    case 'said':
      return { ...state, chat: [...state.chat, { seq: state.seq, by: event.by, message: event.message }] };
    case 'muted':
      return event.by === state.you ? { ...state, muted: event.muted } : state;
    case 'rematch':
      return { ...state, rematch: event.game, offers: [] };
    default:
      return state;
  }
}

export const isUnderWay = ({ game }: LiveState): boolean => game.moves.length >= OPENING_PLIES;

/** A live rematch cannot be had with somebody who has left, so their offer counts only while they are there. */
export function offerOf({ offers, away, you, slow }: LiveState, kind: OfferKind): Offer | undefined {
  return offers.find((offer) => offer.kind === kind && !(kind === 'rematch' && offer.by !== you && away[offer.by] && !slow));
}

/** Whether a game that has just started is this one's rematch. The host may announce it before the event that names it. */
export function isRematchOf(next: GameInfo, { info, offers, rematch }: LiveState): boolean {
  const swapped = next.players.white.id === info.players.black.id && next.players.black.id === info.players.white.id;
  return rematch === next.id || (swapped && offers.some(({ kind }) => kind === 'rematch'));
}

/** When the viewer may claim against this player. Only on that player's turn, in a game with a clock, whatever an older server says. */
export function claimMoment({ you, outcome, clock, game, away }: LiveState, absent: Color): number | undefined {
  return you && you !== absent && !outcome && clock && game.turn === absent ? away[absent]?.claimAt : undefined;
}
