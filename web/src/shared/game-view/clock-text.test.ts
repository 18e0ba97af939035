import { expect, test } from 'vitest';
import { clockText } from './clock-text';

test.each([[3_900_000, '1:05:00'], [299_999, '4:59'], [10_000, '0:10'], [9_449, '0:09.4'], [-5, '0:00.0']])('%i ms reads %s', (ms, text) => {
  expect(clockText(ms)).toBe(text);
});
