export { Crosstable } from './Crosstable';
export { entriesOf, formatMeeting } from './entries';
export { t as tableText } from './messages';
export { Pairings, type BoardAction } from './Pairings';
export { formatOutcome, formatScore } from './score';
export { Standings, tieBreakColumns } from './Standings';
export type * from './view';
