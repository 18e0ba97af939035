import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { merged, withSave } from './changes';
import { savedGames } from './entry';
import { fromFormat1, withoutFormat } from './format-1';
import { readEntry } from './read-entry';
import { summarise } from './saved-game';
import { countedResult } from './stored-game';

const fixture = (version: number) => JSON.parse(readFileSync(new URL(`../../../e2e/fixtures/database-v${version}.json`, import.meta.url), 'utf8'));

function entries({ games, views = [], results }) {
  const under = (rows, id) => rows.find((row) => row.id === id);
  return games.map((game) => readEntry(game.id, { game, views: under(views, game.id), result: under(results, game.id) }));
}

test('every field of a version 1 database is there after its migration, and after that has been stored', () => {
  const database = fixture(1);
  const migrated = entries(database);
  const stored = JSON.parse(JSON.stringify({ games: migrated.map(({ record }) => record), views: migrated.map(({ record, views }) => ({ id: record.id, views })), results: [] }));
  for (const read of [migrated, entries(stored)]) {
    expect(read.flatMap(savedGames)).toEqual(database.games.map(withoutFormat));
    expect(read.flatMap(savedGames).map(summarise)).toEqual(database.summaries);
    expect(read.flatMap(({ record }) => countedResult(record) ?? [])).toEqual(database.results);
  }
});

test('a version 2 database gives the summaries and results that were stored with it', () => {
  const database = fixture(2);
  expect(entries(database).flatMap(savedGames).map(summarise)).toEqual(expect.arrayContaining(database.summaries));
  expect(entries(database).flatMap(({ record }) => countedResult(record) ?? [])).toEqual(database.results);
});

test('an older state from a version 1 backup adds no second version, not even after an undo', () => {
  const [old] = fixture(1).games;
  const entry = merged(entries(fixture(1))[0], fromFormat1({ ...old, moves: old.moves.slice(0, 1), writer: 'earlier', revision: 1 }, 'inFile')!);
  const [game] = savedGames(entry);
  const undone = withSave(entry, { game: { ...game, moves: [], writer: 'later', revision: 5 }, baseWriter: game.writer, baseRevision: game.revision });
  expect([entry, undone].map((state) => savedGames(state).map(({ moves }) => moves.length))).toEqual([[2], [0]]);
});
