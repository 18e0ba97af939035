import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { SYNC_ITEM_BYTES } from '../../core/protocol/generated/wire';
import { seededRandom } from '../../core/random';
import { fetchIndex } from './catalogue';
import { chooserFor } from './choose';
import { dueOn, loadRepeats, nextDue } from './due';
import { addToPractice, backUpPractice, mergePractice, MOST_MISTAKES, MOST_SIDES, NO_PRACTICE, readPractice, restorePractice, SIDES, type Practice } from './practice';
import fixture from './practice-v1.fixture.json';
import { dayOf, mergeProgress, readProgress } from './progress';
import { readCards, recordRepeat, recordRunAnswer, recordTry } from './record';
import { dueDay } from './schedule';
import { syncedPractice } from './synced-practice';
import { syncedPuzzles } from './synced-puzzles';

let stored: Map<string, string>;
const dateOf = (day: number, hour = 12): Date => new Date(2027, 2, day, hour);

/** Tries the puzzle on a day of March, and returns the day on which it is due. */
function tryOn(day: number, solved: boolean, hour?: number): number | undefined {
  vi.setSystemTime(dateOf(day, hour));
  const card = recordRepeat('turkish', 'puzzles', 'p', solved);
  const due = card && dueDay(card);
  return due && due - dayOf(dateOf(0));
}

beforeEach(() => {
  stored = new Map([['dama.puzzles', '{}']]);
  vi.stubGlobal('localStorage', { getItem: (key: string) => stored.get(key) ?? null, setItem: (key: string, value: string) => stored.set(key, value) });
});
afterEach(() => void vi.useRealTimers());

test('a miss comes back after a day, a week and a month, and then no more', () => {
  expect([tryOn(1, false, 23), tryOn(2, true, 1), tryOn(12, true), tryOn(42, true), tryOn(400, true)]).toEqual([2, 9, 42, undefined, undefined]);
});

test('solving early changes nothing, a second miss starts over, and what was never missed has no card', () => {
  expect([tryOn(1, true), stored.has('dama.puzzles.practice')]).toEqual([undefined, false]);
  expect([tryOn(1, false), tryOn(1, true), tryOn(2, true), tryOn(5, true), tryOn(9, false)]).toEqual([2, 2, 9, 9, 10]);
});

test('a mistake that is solved at once is done with', () => {
  expect(recordRepeat('dameo', 'mistakes', 'm', true)).toBeUndefined();
  expect(dueDay(readCards('dameo', 'mistakes').m!)).toBeUndefined();
});

test('a miss that an older release recorded comes back, unless it is release 1’s guess or the puzzle is withdrawn', async () => {
  const [missed, solved, guessed] = (await fetchIndex('dameo').promise).listings.map(({ id }) => id);
  const triedAt = dateOf(1).getTime();
  const tries = { [missed]: { triedAt, solved: false }, [solved]: { triedAt, solved: true }, withdrawn: { triedAt, solved: false } };
  mergeProgress({ dameo: { rating: 1000, tries, tried: [...Object.keys(tries), guessed], solved: 1, days: [] } });
  const repeats = await loadRepeats('dameo');
  expect([1, 2].map((day) => dueOn(repeats, dayOf(dateOf(day))).map(({ id }) => id))).toEqual([[], [missed]]);
  expect(readProgress().dameo.tried).toHaveLength(4);
});

test('what is due goes round, and a last one that is skipped is not offered at once', () => {
  const due = ['a', 'b', 'c'].map((path) => ({ id: path, path, day: 0 }));
  expect([undefined, 'a', 'c'].map((after) => nextDue(due, after)?.path)).toEqual(['a', 'b', 'a']);
  expect(nextDue(due.slice(0, 1), 'a')).toBeUndefined();
});

test.each([true, false])('a puzzle of a run (solved: %s) is neither rated nor offered as new, and comes back only if missed', (solved) => {
  recordRunAnswer('turkish', 'seen', solved);
  expect(dueDay(readCards('turkish', 'puzzles').seen!)).toBe(solved ? undefined : dayOf(new Date()) + 1);
  for (const again of [true, false]) expect(recordTry({ variant: 'turkish', id: 'seen', rating: 1000 }, again)).toBeUndefined();
  expect(chooserFor('turkish', [{ id: 'seen', rating: 1000, themes: [] }, { id: 'new', rating: 3000, themes: [] }])()?.id).toBe('new');
});

test('version 1 opens from storage, a backup and sync, and damage takes nothing away', async () => {
  const section = fixture['dama.puzzles.practice'];
  stored.set('dama.puzzles.practice', JSON.stringify(section));
  expect(backUpPractice()).toEqual(section);
  stored.delete('dama.puzzles.practice');
  for (const value of [section, null, { turkish: { ...section.turkish, best: 'many' } }, { turkish: NO_PRACTICE }]) restorePractice(value);
  expect(readPractice('turkish')).toEqual(section.turkish);
  const item = fixture['puzzle-practice/dameo'];
  const items = [{ id: 'dameo', value: item }, { id: 'frisian', value: item }, { id: 'dameo', value: { practice: [] } }];
  expect(await syncedPractice.merge(items)).toEqual(['merged', 'damaged', 'damaged']);
  expect([await syncedPractice.ids(), await syncedPractice.read(['dameo'])]).toEqual([['turkish', 'dameo'], [{ practice: item.practice }]]);
});

test('sync is told when storage has no room', async () => {
  vi.stubGlobal('localStorage', { getItem: () => null });
  // A page of its own, which keeps what was not stored.
  vi.resetModules();
  const { syncedPractice: onFullDevice } = await import('./synced-practice');
  expect(await onFullDevice.merge([{ id: 'dameo', value: fixture['puzzle-practice/dameo'] }])).toEqual(['noRoom']);
});

test.each([[6, 300], [3000, 2]])('practice of %i ids merges to the same in any order', (size, rounds) => {
  const random = seededRandom(size);
  const below = (limit: number): number => Math.floor(random() * limit);
  const some = <T>(make: () => T): Record<string, T> => Object.fromEntries(Array.from({ length: size }, (_, id) => [`i${id}`, make()] as const).filter(() => random() < 0.6));
  const card = () => ({ at: below(4), step: below(4) });
  const practice = (): Practice => ({ puzzles: some(card), mistakes: some(card), sides: some(() => ({ at: below(4), value: SIDES[below(3)]! })), best: below(9) });
  for (let round = 0; round < rounds; round++) {
    const [a, b, c] = [practice(), practice(), practice()];
    const both = mergePractice(a, b);
    expect(both).toEqual(mergePractice(b, a));
    expect(mergePractice(both, c)).toEqual(mergePractice(a, mergePractice(b, c)));
    expect(mergePractice(both, a)).toEqual(both);
  }
});

test('2,500 misses, ten years of daily puzzles and any number of mistakes fit the items of sync', async () => {
  const many = <T>(count: number, value: T): Record<string, T> => Object.fromEntries(Array.from({ length: count }, (_, place) => [(2 ** 32 - place).toString(36), value]));
  const at = Date.now();
  const tries = many(2500, { triedAt: at, solved: false });
  mergeProgress({ turkish: { rating: 1000, tries, tried: Object.keys(tries), solved: 0, days: Array.from({ length: 3650 }, (_, day) => 20_800 + day) } });
  addToPractice('turkish', { puzzles: many(2500, { at, step: 0 }), mistakes: many(2 * MOST_MISTAKES, { at, step: 0 }), sides: many(2 * MOST_SIDES, { at, value: 'neither' as const }) });
  for (const collection of [syncedPuzzles, syncedPractice]) {
    const { length } = JSON.stringify(await collection.read(['turkish']));
    expect(length).toBeGreaterThan(SYNC_ITEM_BYTES / 2);
    expect(length).toBeLessThan(SYNC_ITEM_BYTES);
  }
});
