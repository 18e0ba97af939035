import type { Outcome, Scoring } from './view';

const QUARTERS = ['', '¼', '½', '¾'];

/** Such as `3½`. Scores and tie-breaks are all multiples of a quarter. */
export function formatScore(points: number): string {
  const quarters = Math.round(points * 4);
  return `${Math.floor(quarters / 4) || ''}${QUARTERS[quarters % 4]}` || '0';
}

/** What White and Black get, as a table shows it: a score, or `+` and `−` for a forfeit. */
export function outcomeMarks(outcome: Outcome, scoring: Scoring): [white: string, black: string] {
  const [win, draw] = scoring === 'twoOneZero' ? ['2', '1'] : ['1', '½'];
  const marks: Record<Outcome, [string, string]> = {
    whiteWins: [win, '0'],
    draw: [draw, draw],
    blackWins: ['0', win],
    whiteWinsByForfeit: ['+', '−'],
    blackWinsByForfeit: ['−', '+'],
    doubleForfeit: ['−', '−'],
  };
  return marks[outcome];
}

export const isForfeit = (outcome: Outcome): boolean => outcome.endsWith('Forfeit');

/** Such as `1–0`, or `+ / −` for a forfeit. */
export const formatOutcome = (outcome: Outcome, scoring: Scoring): string => outcomeMarks(outcome, scoring).join(isForfeit(outcome) ? ' / ' : '–');
