// A tournament as its tables show it, whether it is played over the board or online.

export type System = 'swiss' | 'roundRobin' | 'doubleRoundRobin';
export type Scoring = 'oneHalfZero' | 'twoOneZero';
export type TieBreak = 'buchholzCut1' | 'buchholz' | 'sonnebornBerger' | 'directEncounter' | 'wins';
export type Outcome = 'whiteWins' | 'draw' | 'blackWins' | 'whiteWinsByForfeit' | 'blackWinsByForfeit' | 'doubleForfeit';
export type PlayerId = number | string;

/** Direct encounter has no figure, since it depends on who is tied. */
export type TieBreakFigures = Partial<Record<Exclude<TieBreak, 'directEncounter'>, number>>;

export interface PlayerRow extends TieBreakFigures {
  id: PlayerId;
  place: number;
  name: string;
  rating?: number;
  points: number;
  withdrawn?: boolean;
}

export interface BoardView {
  white: PlayerId;
  black: PlayerId;
  /** Missing until the result is in. */
  outcome?: Outcome;
}

export interface ByeView {
  player: PlayerId;
  points: number;
  /** The player chose to sit out, and was not left over by the pairing. */
  requested?: boolean;
}

/** A player whom it does not name scored nothing. */
export interface RoundView {
  boards: BoardView[];
  byes: ByeView[];
}

export interface TournamentView {
  system: System;
  scoring: Scoring;
  /** In the order of use. */
  tieBreaks: readonly TieBreak[];
  /** Best first. */
  players: readonly PlayerRow[];
  rounds: readonly RoundView[];
}
