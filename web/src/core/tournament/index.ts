// Pairing, standings and tournament files, by the same code as `dama pair`. `loadTournaments` must have finished first.
import init, { textOfFile as decode } from '../../generated/wasm/tournament';
import { codePage } from '../i18n';
import { moduleLoader } from '../wasm';

export { defaultTieBreaks, largestFile, lastRoundViolations, pairNextRound, readCsv, readTrf, standings, writeCsv, writeTrf } from '../../generated/wasm/tournament';
export type { Board, Bye, Outcome, Pairing, Player, Round, TieBreak, Tournament, Violation } from '../../generated/wasm/tournament';

export const loadTournaments = moduleLoader(init);

/** There is no text in a picture, a workbook or the like. */
export const textOfFile = (bytes: Uint8Array): string | undefined => decode(bytes, codePage.peek());
