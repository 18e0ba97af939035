import { expect, test } from 'vitest';
import type { ImportReport } from './protocol';
import { withAnswer } from './report';

const warning = (game: number, line: number) => ({ game, line, text: '1-0', doubt: { kind: 'notRead' as const } });
const refusal = (game: number) => ({ kind: 'refused' as const, game, line: game, problem: { kind: 'unclosedComment' as const } });

test('an answer about the variant adds to the report', () => {
  const first: ImportReport = { added: 2, known: 1, refused: 1, refusals: [refusal(4)], ambiguous: [2, 3], firstId: 'a', warnings: { shown: [warning(2, 5), warning(5, 20)], leftOut: 0 } };
  const second: ImportReport = { added: 1, known: 0, refused: 1, refusals: [refusal(3)], ambiguous: [], firstId: 'b', warnings: { shown: [warning(1, 2), warning(2, 5), warning(2, 6)], leftOut: 0 } };
  expect(withAnswer(first, second)).toEqual({
    added: 3,
    known: 1,
    refused: 2,
    refusals: [refusal(3), refusal(4)],
    ambiguous: [],
    firstId: 'a',
    warnings: { shown: [warning(2, 5), warning(2, 6), warning(5, 20)], leftOut: 0 },
  });
});
