import * as v from 'valibot';
import { expect, test } from 'vitest';
import { seededRandom } from '../../../core/random';
import fixture from '../practice-v1.fixture.json';
import type { Listing } from '../puzzle';
import { answer, endingOf, RUN_MS, RunSchema, scoreOf, startRun, stopRun, timeLeft, type Run } from './run';

const START = 1_000_000;
const listings = (count: number): Listing[] => Array.from({ length: count }, (_, place) => ({ id: String(place), rating: 600 + (2800 * place) / count, themes: [] }));
const start = (count = 500, seed = 1): Run => startRun('dameo', listings(count), 0, START, seededRandom(seed));
const answered = (run: Run, ...outcomes: boolean[]): Run => outcomes.reduce((before, solved) => answer(before, before.waiting[0]!, solved, START + 1000), run);

test('a run climbs from the easiest to the hardest, repeats nothing, and differs from the last', () => {
  const places = start().waiting.map(Number);
  expect(places).toEqual([...new Set(places)].sort((a, b) => a - b));
  const [first, twentieth, last] = [0, 19, -1].map((place) => listings(500)[places.at(place)!]!.rating);
  expect([first < 750, Math.abs(twentieth - 1740) < 150, last > 3300]).toEqual([true, true, true]);
  expect(start(500, 2).waiting.slice(0, 10)).not.toEqual(start().waiting.slice(0, 10));
});

test('the third miss ends it, and stops the clock', () => {
  const run = answered(start(), true, false, false, true);
  expect(endingOf(run, START + 2000)).toBeUndefined();
  const ended = answered(run, false, true);
  expect([endingOf(ended, START + 2000), scoreOf(ended), timeLeft(ended, START + 9000)]).toEqual(['misses', 2, RUN_MS - 1000]);
});

test('it ends after three minutes, and setting the clock back before its start gains nothing', () => {
  const run = start();
  expect([START + RUN_MS - 1, START + RUN_MS, START - 1].map((now) => endingOf(run, now))).toEqual([undefined, 'time', 'time']);
  expect(answer(run, run.waiting[0]!, true, START + RUN_MS)).toBe(run);
  expect(endingOf(stopRun(run, START + RUN_MS), START + RUN_MS)).toBe('time');
});

test('one puzzle counts once, though two tabs answer it', () => {
  const run = answered(start(), true);
  expect(answer(run, run.answers[0]!.id, true, START + 2000)).toBe(run);
});

test('it ends when the player stops it, or has solved all', () => {
  expect([stopRun(start(), START), answered(start(2), true, true)].map((run) => endingOf(run, START + 2000))).toEqual(['stopped', 'stopped']);
});

test('a stored run of version 1 goes on where it was', () => {
  const run = v.parse(RunSchema, fixture['dama.puzzles.run']);
  const now = run.startedAt + 60_000;
  expect([timeLeft(run, now), scoreOf(answer(run, 'c', true, now))]).toEqual([120_000, 2]);
});
