import { expect, test, vi } from 'vitest';
import { readLink, startingDraft } from './draft';
import { lastPosition } from './stored';
import fixture from './stored-v1.fixture.json';

function openWith(stored: unknown) {
  vi.stubGlobal('localStorage', { getItem: () => JSON.stringify(stored) });
  return readLink(lastPosition()).draft;
}

test('version 1 opens, and a damaged record gives the starting position', () => {
  expect(openWith(fixture)).toMatchObject({ variant: 'dameo', setup: { fen: 'B:Wa2,Kc4:BKg7' } });
  expect(openWith({ ...fixture, variant: 'chess' })).toEqual(startingDraft('turkish'));
});
