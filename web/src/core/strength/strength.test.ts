import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Engine, GameHistory, levelRatings } from '../../generated/wasm/engine';
import { startFen, VARIANTS } from '../rules';
import { atRank, levelAt, LEVELS, levelStrength, MAX_RATING, MIN_RATING, NOTCH, playable, rank, strengthOf } from '.';
import { LEVEL_RATINGS, RELEASE_1_RATINGS } from './scale';

test('the levels stand where the engine has them', () => expect([...levelRatings()]).toEqual(LEVEL_RATINGS));

test('the engine plays at both ends of the scale, and at nothing beyond them', () => {
  const engine = new Engine(readFileSync(new URL('../../../../crates/engine/nets/turkish.bin', import.meta.url)), 1);
  const play = (rating) => engine.play(new GameHistory('turkish', startFen('turkish'), []), rating, undefined).lines[0].moves[0];
  for (const beyond of [MIN_RATING - 1, MAX_RATING + 1]) {
    expect(() => play(beyond)).toThrow('not on the scale');
    expect(play(playable(beyond))).toMatch(/^[a-h]3-[a-h]4$/);
  }
});

test.each(LEVELS)('level %i is a notch of the slider, which leads back to it', (level) => {
  const notch = rank(levelStrength(level));
  expect((notch - MIN_RATING) % NOTCH).toBe(0);
  expect(levelAt(atRank(notch))).toBe(level);
});

test.each(VARIANTS)('in %s release 1’s levels rise along the scale, and only the eighth is full strength', (variant) => {
  const strengths = LEVELS.map((level) => strengthOf({ level }, variant));
  expect(strengths).toEqual([...RELEASE_1_RATINGS[variant], 'full']);
  expect(strengths.map(playable)).toEqual([...new Set(strengths)].sort((a, b) => rank(a) - rank(b)));
  expect(strengthOf({}, variant)).toBeUndefined();
});
