import { expect, test } from 'vitest';
import { readMessage } from './checks';

const happening = (event: unknown): unknown => ({ type: 'event', game: 'abc', seq: 1, event });

test('a sound message passes, and so does an event of a later version', () => {
  for (const event of [{ type: 'moved', by: 'white', text: 'f3xf5xd5', clock: null }, { type: 'fireworks' }]) {
    expect(readMessage(happening(event))).toEqual(happening(event));
  }
  expect(readMessage({ type: 'lobby', game: 'abc' })).toBe('unknown');
});

test.each([
  null,
  [],
  { type: 'snapshot', snapshot: {} },
  { type: 'status', game: 'abc', status: null },
  happening({ type: 'moved', by: 'green', text: 'e3-e4', clock: null }),
  happening({ type: 'tookBack', plies: -1, clock: null }),
  happening({ type: 'said', by: 'white', message: { type: 'text', text: 'x'.repeat(141) } }),
  happening({ type: 'offers', declined: null, offers: [{ kind: 'takeback', by: 'white', takeback: { plies: 0, text: 'call me' } }] }),
])('%j is malformed', (message) => expect(readMessage(message)).toBe('malformed'));

test('the text of an error is not shown', () => {
  const error = { code: 'unheardOf', message: 'call me', retryAfterMs: null };
  expect(JSON.stringify(readMessage({ type: 'error', id: 1, error }))).not.toContain('call me');
});
