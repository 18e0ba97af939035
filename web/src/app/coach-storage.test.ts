import { beforeEach, expect, test, vi } from 'vitest';
import { startFen } from '../core/rules';
import { findDraft } from '../features/analysis/drafts';
import { finishedLessons, mergeLessons } from '../features/lessons/progress';
import { dayOf, mergeProgress, readProgress, streak } from '../features/puzzles/progress';
import { recordDaily, recordTry } from '../features/puzzles/record';
import { explain } from '../features/review/explain';
import { savedReview } from '../shared/saved-games/stored-review';
import { newSavedGame } from '../shared/saved-games/saved-game';
import fixture from './coach-storage-v1.fixture.json';
import fixtureV2 from './coach-storage-v2.fixture.json';

let stored: Map<string, string>;

beforeEach(() => {
  stored = new Map(Object.entries(fixture).map(([key, value]) => [key, JSON.stringify(value)]));
  vi.stubGlobal('localStorage', { getItem: (key: string) => stored.get(key) ?? null, setItem: (key: string, value: string) => stored.set(key, value) });
});

test('version 1 of puzzles, lessons and drafts opens', () => {
  expect({ version: 1, ...readProgress() }).toMatchObject(fixture['dama.puzzles']);
  expect(finishedLessons()).toEqual(fixture['dama.lessons'].done);
  expect(findDraft('mjl2k9w07hd0e5ru')).toMatchObject(fixture['dama.analysis'].drafts[0]!);
});

test('version 2 of puzzles opens, also after a tab of release 1 has added a try', () => {
  const puzzles = fixtureV2['dama.puzzles'];
  stored.set('dama.puzzles', JSON.stringify(puzzles));
  expect({ version: 2, ...readProgress() }).toEqual(puzzles);
  stored.set('dama.puzzles', JSON.stringify({ ...puzzles, version: 1, turkish: { ...puzzles.turkish, tried: [...puzzles.turkish.tried, 'new'], solved: 2 } }));
  expect(readProgress().turkish).toMatchObject({ solved: 2, ratedOn: 3, tries: { ...puzzles.turkish.tries, new: { solved: true } } });
});

test('1 of 1 solved here and 2 of 2 in a backup of version 1 make 3 of 3, however often it is restored', () => {
  recordTry({ variant: 'dameo-diagonal', id: 'a', rating: 1000 }, true);
  for (let times = 0; times < 2; times++) {
    mergeProgress({ 'dameo-diagonal': { rating: 1100, tried: ['b', 'c'], solved: 2, days: [] } });
    expect(readProgress()['dameo-diagonal']).toMatchObject({ rating: 1100, tried: ['a', 'b', 'c'], solved: 3 });
  }
});

test('a daily puzzle whose solution was shown earns no day, and one that was solved keeps it', () => {
  recordDaily('dameo', 20812, 'shown');
  recordDaily('dameo', 20812);
  expect(readProgress().dameo.days).toEqual([20810]);
  recordDaily('turkish', 20812);
  recordDaily('turkish', 20812, 'shown');
  expect(readProgress().turkish).toMatchObject({ days: [20809, 20811, 20812], shown: [] });
});

test('a saved review opens, unless it is damaged or about other moves', () => {
  const open = (review: unknown, moves = ['e3-e4', 'e6-e5']) => savedReview(newSavedGame({ variant: 'turkish', startFen: startFen('turkish'), moves, review }));
  const [fault] = fixture.review.faults;
  expect(explain(open(fixture.review)!.faults[0]!)).toBe('It loses 2 pieces. d6-d5 was better.');
  expect(open(fixture.review, ['e3-e4', 'd6-d5'])).toBeUndefined();
  for (const damage of [{ ply: 7 }, { severity: 'x' }, { better: { ...fault!.better, moves: ['d6-d1'] } }, { better: { ...fault!.better, moves: [] } }]) {
    expect(open({ ...fixture.review, faults: [{ ...fault, ...damage }] })).toBeUndefined();
  }
});

test('only the first try of a puzzle moves the rating, and a harder puzzle gains more', () => {
  const attempt = (id: string, rating: number, solved: boolean) => recordTry({ variant: 'dameo-diagonal', id, rating }, solved);
  expect(attempt('a', 1000, false)).toBe(-150);
  expect(attempt('a', 1000, true)).toBeUndefined();
  expect(attempt('b', 800, true)).toBeLessThan(attempt('c', 1500, true)!);
  expect(readProgress()['dameo-diagonal']).toMatchObject({ tried: ['a', 'b', 'c'], solved: 2 });
  expect(readProgress().turkish.rating).toBe(1093);
});

test('a streak spans the variants, lasts through today, and ends with a missed day', () => {
  expect([20811, 20812, 20813].map((today) => streak(readProgress(), today))).toEqual([3, 3, 0]);
  recordDaily('dameo', 20812);
  recordDaily('turkish', 20812);
  expect(streak(readProgress(), 20812)).toBe(4);
  expect(dayOf(new Date(2027, 2, 29, 0, 1)) - dayOf(new Date(2027, 2, 28, 23, 59))).toBe(1);
});

test('restoring a backup adds to the progress, and a damaged one takes nothing away', () => {
  mergeProgress({ turkish: { rating: 900, tried: ['z'], solved: 0, days: [20808] }, dameo: { rating: 1200, tried: ['x', 'y'], solved: 2, days: [] } });
  mergeProgress({ turkish: { rating: 'high' } });
  mergeLessons({ version: 1, done: ['dameo/king'] });
  mergeLessons(null);
  const progress = readProgress();
  expect([progress.turkish.rating, progress.dameo.rating, progress.dameo.tried.length, streak(progress, 20811)]).toEqual([1093, 1200, 3, 4]);
  expect(finishedLessons()).toHaveLength(3);
});
