import { expect, test } from 'vitest';
import { seededRandom } from '../random';
import { join, rewrite } from './join';

function anyValue(random: () => number, depth = 2): unknown {
  const pick = <T>(choices: T[]): T => choices[Math.floor(random() * choices.length)]!;
  if (depth === 0 || random() < 0.3) return pick([undefined, null, true, false, -1, 2, 10, '', 'a', '10', [], [1, 2]]);
  const keys = ['at', 'value', 'constructor', '__proto__'].filter(() => random() < 0.5);
  return Object.fromEntries(keys.map((key) => [key, anyValue(random, depth - 1)]));
}

test('any three values join to the same in any order, and a value joined with itself stays', () => {
  const random = seededRandom(1);
  const text = (value: unknown) => JSON.stringify(value, (_, part) => (part && typeof part === 'object' ? Object.entries(part).filter(([, inner]) => inner !== undefined).map((pair) => JSON.stringify([pair[0], text(pair[1])])).sort().join() : part));
  for (let round = 0; round < 3000; round++) {
    const [a, b, c] = [anyValue(random), anyValue(random), anyValue(random)];
    expect(text(join(a, b))).toBe(text(join(b, a)));
    expect(text(join(join(a, b), c))).toBe(text(join(a, join(b, c))));
    expect(text(join(a, a))).toBe(text(a));
  }
});

test('a change wins over the one that it replaced, even from a clock that is behind', () => {
  const first = rewrite(undefined, 'z', 5000);
  expect(join(first, rewrite(first, 'a', 10)).value).toBe('a');
});
