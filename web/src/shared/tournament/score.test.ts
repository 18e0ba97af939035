import { expect, test } from 'vitest';
import { entriesOf, formatMeeting } from './entries';
import { formatOutcome, formatScore } from './score';
import type { TournamentView } from './view';

test('scores are written with fractions', () => {
  expect([0, 0.25, 0.5, 1, 3.5, 10, 12.75].map(formatScore)).toEqual(['0', '¼', '½', '1', '3½', '10', '12¾']);
});

test('a result follows the scoring, and a forfeit has signs', () => {
  expect(formatOutcome('draw', 'oneHalfZero')).toBe('½–½');
  expect(formatOutcome('blackWins', 'twoOneZero')).toBe('0–2');
  expect(formatOutcome('whiteWinsByForfeit', 'twoOneZero')).toBe('+ / −');
});

test('a crosstable names each opponent by their row', () => {
  const view: TournamentView = {
    system: 'swiss',
    scoring: 'oneHalfZero',
    tieBreaks: [],
    players: ['c', 'a', 'b'].map((id, index) => ({ id, name: id, place: index + 1, points: 0 })),
    rounds: [
      { boards: [{ white: 'a', black: 'b', outcome: 'whiteWins' }], byes: [{ player: 'c', points: 1 }] },
      { boards: [{ white: 'c', black: 'a' }], byes: [] },
    ],
  };
  const cells = entriesOf(view).map((row) => row.map((entry) => entry && `${formatMeeting(entry)} ${entry.mark}`));
  expect(cells).toEqual([['bye 1', '2w '], ['3w 1', '1b '], ['2b 0', undefined]]);
});
