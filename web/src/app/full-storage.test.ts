import { beforeEach, expect, test, vi } from 'vitest';
import drills from '../features/drills/progress-v1.fixture.json';
import practice from '../features/puzzles/practice-v1.fixture.json';
import coach from './coach-storage-v2.fixture.json';

const BACKUP = { 'dama.puzzles': coach['dama.puzzles'], 'dama.puzzles.practice': practice['dama.puzzles.practice'], 'dama.lessons': { version: 1, done: ['dameo/king'] }, 'dama.drills': drills };

let stored: Map<string, string>;
let isFull: boolean;

beforeEach(() => {
  [stored, isFull] = [new Map(), false];
  const setItem = (key: string, text: string): void => {
    if (isFull) throw new DOMException('', 'QuotaExceededError');
    stored.set(key, text);
  };
  vi.resetModules();
  vi.stubGlobal('localStorage', { getItem: (key: string) => stored.get(key) ?? null, setItem });
});

test.each(Object.entries(BACKUP))('a restore of %s that does not fit says so, and is stored once there is room', async (name, value) => {
  const section = (await import('./backup-sections')).backupSections.find((known) => known.name === name)!;
  isFull = true;
  expect(() => section.restore(value)).toThrow('no room');
  expect(section.read()).toEqual(value);
  isFull = false;
  await section.restore(null);
  expect(JSON.parse(stored.get(name)!)).toEqual(value);
});

test('tries that storage did not take still count, beside the stored ones and another tab’s', async () => {
  const [{ recordTry }, { readProgress }] = [await import('../features/puzzles/record'), await import('../features/puzzles/progress')];
  const solve = (id: string): number => recordTry({ variant: 'turkish', id, rating: 1000 }, true)!;
  const first = solve('a');
  isFull = true;
  const second = solve('b');
  expect([solve('b'), readProgress().turkish.rating]).toEqual([undefined, 1000 + first + second]);
  stored.set('dama.puzzles', JSON.stringify({ ...JSON.parse(stored.get('dama.puzzles')!), dameo: coach['dama.puzzles'].turkish }));
  isFull = false;
  solve('c');
  expect(JSON.parse(stored.get('dama.puzzles')!)).toMatchObject({ turkish: { tried: ['a', 'b', 'c'] }, dameo: coach['dama.puzzles'].turkish });
});
