import { beforeEach, expect, test, vi } from 'vitest';
import type { Outcome } from '../../core/tournament';
import { backUpTournaments, restoreTournaments } from './backup';
import { setOutcome } from './rounds';
import { changeTournament, readTournament, readUnchecked, tournamentIds, writeUnchecked } from './store';
import fixture from './tournament-v1.fixture.json';
import { viewOf } from './view';

beforeEach(() => {
  const items: Record<string, string> = {};
  vi.stubGlobal('localStorage', Object.setPrototypeOf(items, { getItem: (key: string) => items[key] ?? null, setItem: (key: string, text: string) => (items[key] = text) }));
  writeUnchecked('cup', fixture);
});

const enter = (outcome: Outcome): boolean => changeTournament('cup', (stored) => setOutcome(stored, 1, { white: 6, black: 1 }, outcome));
const outcomeIn = (id: string): Outcome | undefined => readTournament(id)?.tournament.rounds[1]?.boards[1]?.outcome;
const backUp = (): unknown => JSON.parse(JSON.stringify(backUpTournaments()));

test('format 1 opens', () => {
  const { players } = viewOf(readTournament('cup')!.tournament);
  expect(Object.fromEntries(players.map(({ name, points }) => [name, points]))).toEqual({
    'de Vries, Bram': 4,
    'Ayşe Doğan': 3,
    'Şükriye Öztürk': 2,
    'Çağrı Işık': 1,
    'İpek Güneş': 1,
    'Piet Jansen': 0,
  });
});

test('a change keeps the fields of a later release', () => {
  writeUnchecked('cup', { ...fixture, later: 1, tournament: { ...fixture.tournament, arbiter: 'Ali' } });
  enter('draw');
  expect(readUnchecked('cup')).toMatchObject({ later: 1, tournament: { arbiter: 'Ali' } });
  expect(outcomeIn('cup')).toBe('draw');
});

test('a result for a game that is no longer there changes nothing', () => {
  expect(changeTournament('cup', (stored) => setOutcome(stored, 1, { white: 1, black: 6 }, 'whiteWins'))).toBe(false);
  expect(readUnchecked('cup')).toEqual(fixture);
});

test('a restore keeps whichever version grew from the other', () => {
  const older = backUp();
  enter('draw');
  const newer = backUp();
  restoreTournaments(older);
  expect(backUp()).toEqual(newer);
  writeUnchecked('cup', fixture);
  restoreTournaments(newer);
  expect(backUp()).toEqual(newer);
});

test('a tournament that went on in two places is kept twice, however often it is restored', () => {
  const elsewhere = { ...fixture, revisions: { ...fixture.revisions, other: 1 }, tournament: setOutcome(readTournament('cup')!.tournament, 1, { white: 6, black: 1 }, 'blackWins') };
  enter('draw');
  for (let times = 0; times < 2; times++) restoreTournaments({ records: { cup: elsewhere } });
  expect(tournamentIds().map((id) => [outcomeIn(id), readTournament(id)?.fromBackup])).toEqual([['draw', undefined], ['blackWins', true]]);
});

test('what cannot be opened replaces nothing, and is not thrown away', () => {
  for (let times = 0; times < 2; times++) restoreTournaments({ records: { cup: { format: 2 } } });
  restoreTournaments('nonsense');
  expect(tournamentIds().map(readUnchecked)).toEqual([fixture, { format: 2 }]);
});
