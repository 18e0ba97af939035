import type { ImportReport } from './protocol';

export const REFUSALS_SHOWN = 50;

/** The whole file's report, once a second pass has read the games whose variant was asked about. */
export function withAnswer(first: ImportReport, second: ImportReport): ImportReport {
  const asked = new Set(first.ambiguous);
  const warnings = [...first.warnings.shown.filter(({ game }) => !asked.has(game)), ...second.warnings.shown.filter(({ game }) => asked.has(game))];
  return {
    added: first.added + second.added,
    known: first.known + second.known,
    refused: first.refused + second.refused,
    refusals: [...first.refusals, ...second.refusals].sort((a, b) => a.game - b.game).slice(0, REFUSALS_SHOWN),
    ambiguous: second.ambiguous,
    warnings: { shown: warnings.sort((a, b) => a.line - b.line), leftOut: Math.max(first.warnings.leftOut, second.warnings.leftOut) },
    firstId: first.firstId ?? second.firstId,
  };
}
