import { expect, test } from 'vitest';
import { readInvitation } from './invitation';

test.each([
  [' ABCDE23456 ', 'ABCDE23456'],
  ['abcde-23456', 'abcde-23456'],
  ['https://dama.example/#/join/ABCDE23456', 'ABCDE23456'],
  ['Join us: https://dama.example/club/#/join/ABCDE23456. See you!', 'ABCDE23456'],
])('%s holds the code %s', (typed, code) => {
  expect(readInvitation(typed)).toBe(code);
});
