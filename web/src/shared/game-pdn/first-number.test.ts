import { expect, test } from 'vitest';
import { readPdn } from '../../core/pdn';
import { firstMoveNumber } from './first-number';

test.each([
  ['1. a3-a4', 1],
  ['W:Wa2:Bh7', 1],
  ['W:Wa2:Bh7 23. a2-a3', 23],
  ['[Event "7. tur"] B:Wa2:Bh7 {5. masa} 40... h7-h6', 40],
])('%s starts at move %i', (text, number) => {
  const [entry] = readPdn(text, 'turkish');
  expect(firstMoveNumber(entry.pdn)).toBe(number);
});
