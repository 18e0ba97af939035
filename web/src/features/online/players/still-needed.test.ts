import { expect, test } from 'vitest';
import { stillNeeded } from './still-needed';

test.each([
  [0, 0, { games: 5, opponents: 3 }],
  [4, 4, { games: 1, opponents: 0 }],
  [40, 1, { games: 2, opponents: 2 }],
  [5, 3, undefined],
  [9, 7, undefined],
])('after %i games against %i opponents', (games, opponents, expected) => {
  expect(stillNeeded({ games, opponents, gamesNeeded: 5, opponentsNeeded: 3, pliesNeeded: 12 })).toEqual(expected);
});
