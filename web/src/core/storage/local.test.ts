import * as v from 'valibot';
import { expect, test, vi } from 'vitest';
import { readChecked } from './local';

const Schema = v.object({ name: v.string() });

function read(text: string | null): unknown {
  vi.stubGlobal('localStorage', { getItem: () => text });
  return readChecked('key', Schema);
}

test('a record keeps the fields that a later release has added', () => {
  expect(read('{"name":"Ada","later":[1]}')).toEqual({ name: 'Ada', later: [1] });
});

test.each(['{', '{}', '{"name":1}', 'null', null])('the stored text %s reads as nothing', (text) => expect(read(text)).toBeUndefined());
