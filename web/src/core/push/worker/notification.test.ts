import { expect, test } from 'vitest';
import type { NoticeKind, Player, PushMessage, TournamentNews } from '../../protocol/generated/wire';
import { isWithin, notificationOf } from './notification';

const ANN: Player = { id: 'a', kind: 'registered', name: 'Ann', rating: null };
const push = (about: NoticeKind, from: Player | null = ANN) => (): PushMessage => ({ tag: 'tag', notice: { seq: 7, at: 9, from, about } });

test('a notification has the notice’s text in the chosen language, or else in English, and leads to its screen', () => {
  const turn = push({ type: 'yourMove', game: 'g' });
  expect(notificationOf(turn, 'tr')).toEqual({ body: 'Ann ile oyununuzda sıra sizde.', tag: 'tag', lang: 'tr', dir: 'ltr', data: { path: '/online/game/g', seq: 7, at: 9 } });
  expect(notificationOf(turn, 'fr')).toMatchObject({ body: 'It is your move against Ann.', lang: 'en' });
  const won = push({ type: 'gameEnded', game: 'g', you: 'white', outcome: { winner: 'white', reason: 'timeout' } }, { ...ANN, kind: 'guest', name: null });
  expect(notificationOf(won, 'tr').body).toBe('Misafir ile oyununuzu kazandınız.');
  expect(notificationOf(push({ type: 'challenged', challenge: 'c' }), 'en').data.path).toBe('/challenge/c');
  expect(notificationOf(push({ type: 'challengeExpired', challenge: 'c' }, null), 'en').body).toBe('Nobody took up your challenge in time.');
});

test('a name of the other direction turns neither its sentence nor the line', () => {
  const challenge = (name: string, language: string): ReturnType<typeof notificationOf> => notificationOf(push({ type: 'challenged', challenge: 'c' }, { ...ANN, name }), language);
  expect(challenge('سارة7', 'en')).toMatchObject({ body: '\u200e\u2068سارة7\u2069 challenges you.', lang: 'en', dir: 'ltr' });
  expect(challenge('~Ann', 'ar')).toMatchObject({ body: expect.stringMatching(/^\u200f.*\u2068~Ann\u2069/), lang: 'ar', dir: 'rtl' });
  expect(notificationOf(push({ type: 'tournament', tournament: 'T', news: { type: 'bye', round: 3 } }), 'ar').body).toMatch(/^[^a-z]*3[^a-z]*$/);
});

test.each<[TournamentNews, string, string]>([
  [{ type: 'startsSoon' }, 'A round of your tournament is about to begin.', '/online/tournaments/T'],
  [{ type: 'roundOpened', round: 2, game: 'g' }, 'Round 2 has begun. You play Ann.', '/online/game/g'],
  [{ type: 'bye', round: 3 }, 'You have a bye in round 3 of your tournament.', '/online/tournaments/T'],
  [{ type: 'withdrawn' }, 'You have been withdrawn from a tournament.', '/online/tournaments/T'],
  [{ type: 'finished', place: 22 }, 'Your tournament is over. You came 22nd.', '/online/tournaments/T'],
  [{ type: 'cancelled' }, 'Your tournament was cancelled.', '/online/tournaments/T'],
])('a tournament’s news %j has its text and its screen', (news, body, path) => {
  expect(notificationOf(push({ type: 'tournament', tournament: 'T', news }), 'en')).toMatchObject({ body, data: { path } });
});

test.each([
  ['white', 'You won your tournament game against Ann by forfeit.'],
  ['black', 'You made no move in time, and forfeited your tournament game against Ann.'],
  [null, 'Your game with Ann was aborted.'],
] as const)('an aborted game whose winner is %s is told to White', (winner, body) => {
  expect(notificationOf(push({ type: 'gameEnded', game: 'g', you: 'white', outcome: { winner, reason: 'aborted' } }), 'en').body).toBe(body);
});

test('a report leads to the site’s administration', () => {
  expect(notificationOf(push({ type: 'reported' }, null), 'en')).toMatchObject({ body: 'A report is waiting.', data: { path: '/admin/reports' } });
});

test.each<[string, () => PushMessage | undefined]>([
  ['empty', () => undefined],
  ['not JSON', () => JSON.parse('{')],
  ['of another shape', () => JSON.parse('{"notice":1}')],
  ['of a later kind', push(JSON.parse('{"type":"roundBegins","game":"g"}'))],
  ['later news of a tournament', push(JSON.parse('{"type":"tournament","tournament":"T","news":{"type":"prize"}}'))],
])('a push that is %s leads to the list of notices', (_, read) => {
  expect(notificationOf(read, 'en')).toMatchObject({ body: 'Something is waiting for you.', data: { path: '/notices' } });
});

test('hours may run over midnight, or all day', () => {
  const within = (from: number, to: number): boolean[] => [1, 8, 20, 23].map((hour) => isWithin({ from: from * 60, to: to * 60 }, Date.UTC(2026, 0, 1, hour)));
  expect([within(8, 20), within(22, 2), within(8, 8)]).toEqual([
    [false, true, false, false],
    [true, false, false, true],
    [true, true, true, true],
  ]);
});
