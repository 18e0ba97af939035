import { afterEach, expect, test, vi } from 'vitest';
import type { TournamentFormat, TournamentRow, TournamentSheet, TournamentSummary } from '../../../core/protocol/generated/wire';
import { DAY_MS, MINUTE_MS } from '../../../core/time';
import { lock, NO_RULES, type Lock, type Rules } from '../../../shared/limits/lock';
import { usedTodayMs } from '../../../shared/limits/usage';
import { firstChoices, readStart, suggestedStart, toTerms, type Choices } from './choices';
import { playTimeWarning } from './play-time';
import { boardHref, isFinal, openBoardOf, toTables, whyClosed } from './sheet';

// As much of a page as the imports look at while they load.
vi.hoisted(() => {
  vi.stubGlobal('document', { addEventListener: () => undefined });
  vi.stubGlobal('history', { state: { id: 1 } });
  vi.stubGlobal('location', { hash: '' });
  vi.stubGlobal('scrollY', 0);
});

const SWISS: TournamentFormat = { type: 'swiss', rounds: 3 };
const termsOf = (format: TournamentFormat) => ({ ...toTerms(firstChoices(undefined), 'turkish'), format, pointsForWin: 2 });
const summary = (format: TournamentFormat, round: number, players: number) => ({ id: 'ABCD2345', terms: termsOf(format), round, players }) as TournamentSummary;
const row = (id: string, status: TournamentRow['status']): TournamentRow => ({
  player: { id, kind: 'registered', name: id, rating: 1500 },
  status,
  place: 1,
  points: 2,
  buchholzCut1: 0,
  buchholz: 0,
  sonnebornBerger: 0,
  wins: 1,
});
const SHEET: TournamentSheet = {
  standings: [row('a', 'playing'), row('b', 'absent'), row('c', 'playing')],
  rounds: [
    { boards: [{ white: 'a', black: 'b', game: 'g1', result: 'whiteWinsByForfeit' }], bye: 'c', breaksRules: false },
    { boards: [{ white: 'c', black: 'a', game: 'g2', result: null }], bye: null, breaksRules: false },
  ],
  plannedRounds: 3,
  watchCode: null,
};

test('a Swiss takes latecomers until its last round opens, and a round robin takes none', () => {
  expect([0, 2, 3].map((round) => whyClosed(summary(SWISS, round, 499)))).toEqual([undefined, undefined, 'late']);
  expect([0, 1].map((round) => whyClosed(summary({ type: 'roundRobin' }, round, 23)))).toEqual([undefined, 'late']);
  expect([whyClosed(summary(SWISS, 0, 500)), whyClosed(summary({ type: 'doubleRoundRobin' }, 0, 24))]).toEqual(['full', 'full']);
});

test('a bye scores a win in a Swiss, and nothing in a round robin', () => {
  const swiss = toTables(termsOf(SWISS), SHEET);
  expect(swiss.rounds.map(({ byes }) => byes)).toEqual([[{ player: 'c', points: 2 }], []]);
  expect(swiss.players.map(({ withdrawn }) => withdrawn)).toEqual([false, true, false]);
  expect(toTables(termsOf({ type: 'roundRobin' }), SHEET).rounds[0].byes).toEqual([{ player: 'c', points: 0 }]);
});

test('a player’s open board links to its game, with the spectators’ code if it is private', () => {
  const link = (player: string, watchCode: string | null) => boardHref({ summary: summary(SWISS, 2, 3), sheet: { ...SHEET, watchCode } }, openBoardOf(SHEET, player));
  expect([link('a', null), link('c', 'W'), link('b', null)]).toEqual(['#/online/game/g2', '#/online/game/g2?code=W&tournament=ABCD2345', undefined]);
});

test('a tournament is final once it has ended and its last game has a result', () => {
  const isFinalWith = (endedAt: number | null, rounds: number) => isFinal({ summary: { ...summary(SWISS, rounds, 3), endedAt }, sheet: { ...SHEET, rounds: SHEET.rounds.slice(0, rounds) } });
  expect([isFinalWith(null, 1), isFinalWith(5, 2), isFinalWith(5, 1), isFinalWith(5, 0)]).toEqual([false, false, true, true]);
});

const NOW = new Date(2026, 5, 1, 18, 40).getTime();

test.each<Partial<Choices>>([{}, { time: '15+10', rounds: 9, pauseSeconds: 600, open: true }, { days: 3, system: 'doubleRoundRobin', rated: true, pointsForWin: 2 }])(
  'the form begins as the last tournament was made: %j',
  (fields) => {
    const choices = { ...firstChoices(undefined), ...fields };
    expect(firstChoices(toTerms(choices, 'dameo'))).toEqual(choices);
  },
);

test('a slow tournament has neither a clock nor a pause', () => {
  expect(toTerms({ ...firstChoices(undefined), days: 3 }, 'dameo')).toMatchObject({ days: 3, clock: null, pauseSeconds: 0 });
});

test('a start is in local time, and within the next 60 days', () => {
  expect([suggestedStart(NOW - 20 * MINUTE_MS), suggestedStart(NOW)]).toEqual(['2026-06-01T19:00', '2026-06-01T20:00']);
  expect(readStart('2026-06-01T20:00', NOW)).toBe(NOW + 80 * MINUTE_MS);
  expect([readStart('', NOW), readStart('2026-06-01T18:39', NOW), readStart('2026-06-01T20:00', NOW - 60 * DAY_MS)]).toEqual([undefined, undefined, undefined]);
});

const NOON = Date.UTC(2040, 0, 1, 12);
/** 5+3 with a minute's pause, so that three rounds can take 44 minutes. */
const TERMS = toTerms(firstChoices(undefined), 'turkish');

function control(rules: Partial<Rules>, usedMinutes = 0): void {
  vi.useFakeTimers({ now: NOON });
  lock.value = { rules: { ...NO_RULES, ...rules }, timeZone: 'UTC', clockTrustedAt: NOON } as Lock;
  usedTodayMs.value = usedMinutes * MINUTE_MS;
}

afterEach(() => {
  lock.value = undefined;
  vi.useRealTimers();
});

test('today’s play counts against a tournament today, and not against tomorrow’s or a slow one', () => {
  control({ dailyMinutes: 60 }, 16);
  expect(playTimeWarning(TERMS, 3, null)).toBeUndefined();
  control({ dailyMinutes: 60 }, 17);
  expect(playTimeWarning(TERMS, 3, null)).toContain('44 minutes');
  expect(playTimeWarning(TERMS, 3, NOON + DAY_MS)).toBeUndefined();
  expect(playTimeWarning({ ...TERMS, clock: null, days: 1 }, 3, null)).toBeUndefined();
});

test('the allowed hours must hold it from its start to its end', () => {
  control({ hours: { from: 14 * 60, to: 16 * 60 } });
  const warns = (minutes: number): boolean => playTimeWarning(TERMS, 3, NOON + minutes * MINUTE_MS) !== undefined;
  expect([0, 120, 196, 197].map(warns)).toEqual([true, false, false, true]);
});
