// Pairing, standings and tournament files, by the same code as `dama pair`. `loadTournaments` must have finished first.
import init from '../../generated/wasm/tournament';
import { moduleLoader } from '../wasm';

export { defaultTieBreaks, largestFile, lastRoundViolations, pairNextRound, readCsv, readTrf, standings, textOfFile, writeCsv, writeTrf } from '../../generated/wasm/tournament';
export type { Board, Bye, Outcome, Pairing, Player, Round, TieBreak, Tournament, Violation } from '../../generated/wasm/tournament';

export const loadTournaments = moduleLoader(init);
