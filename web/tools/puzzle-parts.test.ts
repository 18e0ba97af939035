import { expect, test } from 'vitest';
import { splitPuzzles } from './puzzle-parts';

const HEADER = '# Dama puzzles, version 2';
const row = (name: string | number, rating = 1000): string => `W:W${name}\ta b c d e\t${rating}\tsacrifice long`;

test('every row is in one part, in the order of the index', () => {
  const rows = Array.from({ length: 300 }, (_, name) => row(name, name < 100 ? 1000 : 3000));
  const { index, parts } = splitPuzzles([HEADER, ...rows, ''].join('\r\n'));
  expect(parts.flatMap((part) => part.rows).sort()).toEqual(rows.sort());
  expect(parts.map(({ firstId }) => firstId)).toEqual([0, 128, 256].map((place) => index.ids[place]));
  expect(parts.reduce((sum, { dailies }) => sum + dailies, 0)).toBe(100);
});

test.each([
  [['# Dama puzzles, version 3', row('a')], 'The first line'],
  [[HEADER, row('a'), 'W:Wb\ta b c\thard\tlong'], 'Line 3 is not a puzzle'],
  [[HEADER, row('a'), row('b'), row('a', 1200)], 'Line 4 has the id of an earlier puzzle'],
  [[HEADER, row('a', 3000)], 'No puzzle suits the daily puzzle'],
])('a file that the app could not use stops the build (%#)', (lines, message) => {
  expect(() => splitPuzzles(lines.join('\n'))).toThrow(message);
});
