// A tournament as it is stored. docs/storage.md describes it.
import * as v from 'valibot';
import { Timestamp, type Fields } from '../../core/storage/schemas';
import type { Board, Player, Round, Tournament } from '../../core/tournament';

/** The limits of `dama-tournament`. */
export const MAX_PLAYERS = 1000;
export const MAX_ROUNDS = 99;

export const SYSTEMS = ['swiss', 'roundRobin', 'doubleRoundRobin'] as const;
export const TIE_BREAKS = ['buchholzCut1', 'buchholz', 'sonnebornBerger', 'directEncounter', 'wins'] as const;

const upTo = (most: number): v.GenericSchema<number> => v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(most));
const PlayerId = upTo(9999);

const PlayerSchema = v.object({
  id: PlayerId,
  name: v.string(),
  rating: v.optional(upTo(9999)),
  requestedByes: v.array(v.object({ round: upTo(MAX_ROUNDS), worth: v.picklist(['zero', 'half', 'full']) })),
  withdrawn: v.boolean(),
} satisfies Fields<Player>);

const BoardSchema = v.object({
  white: PlayerId,
  black: PlayerId,
  outcome: v.optional(v.picklist(['whiteWins', 'draw', 'blackWins', 'whiteWinsByForfeit', 'blackWinsByForfeit', 'doubleForfeit'])),
} satisfies Fields<Board>);

const TournamentSchema = v.object({
  name: v.string(),
  system: v.picklist(SYSTEMS),
  scoring: v.picklist(['oneHalfZero', 'twoOneZero']),
  tieBreaks: v.array(v.picklist(TIE_BREAKS)),
  plannedRounds: v.optional(upTo(MAX_ROUNDS)),
  topSeedBlack: v.boolean(),
  players: v.array(PlayerSchema),
  rounds: v.array(v.object({ boards: v.array(BoardSchema), byes: v.array(PlayerId) } satisfies Fields<Round>)),
} satisfies Fields<Tournament>);

export const RecordSchema = v.object({
  format: v.literal(1),
  createdAt: Timestamp,
  /** How many changes each opening of the app has made. It tells whether one version grew from another. */
  revisions: v.record(v.string(), v.number()),
  /** Marks a backup's version of a tournament that went on differently here. */
  fromBackup: v.optional(v.boolean()),
  tournament: TournamentSchema,
});

export type TournamentRecord = v.InferInput<typeof RecordSchema>;
