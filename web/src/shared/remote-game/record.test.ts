import { expect, test } from 'vitest';
import { Game } from '../../core/rules';
import { playersLine } from '../game-view/names';
import { withCounted, withMark, withName, withoutGame } from '../saved-games/changes';
import { emptyEntry, savedGames } from '../saved-games/entry';
import { readEntry } from '../saved-games/read-entry';
import { countedResult } from '../saved-games/stored-game';
import { toSavedGame, withPlayed } from './record';
import { takebackMark } from './takebacks';

const ID = 'online-1';
const line = (...moves: string[]) => Game.from('turkish', undefined, moves);
const players = { white: { name: 'Ada', kind: 'registered' }, black: { name: 'Bora', kind: 'registered' } };
const over = { info: { id: '1', startedAt: 100, players }, game: line('a3-a4', 'h6-h5'), outcome: { winner: 'white', reason: 'resignation' }, you: 'white' };
const fetched = (entry, played = over) => withPlayed(entry, 'online', played, 900);
const kept = fetched(emptyEntry(ID));

test('fetching a game again undoes no deletion, no reset and no rename', () => {
  expect(fetched(kept)).toEqual(kept);
  const deleted = fetched(withoutGame(kept, ID, 1));
  expect([savedGames(deleted), countedResult(deleted.record)?.outcome]).toEqual([[], 'win']);
  expect(countedResult(fetched(withCounted(kept, false, 1)).record)).toBeUndefined();
  expect(savedGames(fetched(withName(kept, 'Mine', 1)))).toMatchObject([{ name: 'Mine' }]);
});

test('a game that release 1 kept is not doubled, nor counted again after its reset', () => {
  const game = { ...toSavedGame('online', over, 500), format: 1, writer: '', revision: 0 };
  const entry = fetched(readEntry(ID, { game, views: undefined, result: undefined }));
  expect([entry.record.versions.length, countedResult(entry.record)]).toEqual([1, undefined]);
});

test('an opponent who deleted their account loses their name, also against an older copy', () => {
  const erased = fetched(kept, { ...over, info: { ...over.info, players: { ...players, black: { name: null, kind: 'deleted' } } } });
  for (const entry of [erased, fetched(erased)]) {
    expect(savedGames(entry).map(playersLine)).toEqual(['Ada – Former player']);
    expect(JSON.stringify(entry)).not.toContain('Bora');
  }
});

test('a nearby game follows its host through a takeback, in whatever order the saves land', () => {
  const states = [{ ...over, outcome: null, seq: 3, game: line('a3-a4', 'h6-h5', 'b3-b4') }, { ...over, outcome: null, seq: 6 }];
  for (const order of [states, [...states].reverse()]) expect(savedGames(order.reduce(fetched, emptyEntry(ID)))).toMatchObject([{ moves: ['a3-a4', 'h6-h5'] }]);
});

test('a takeback is help for the player whose move it was, even when a snapshot has jumped over it', () => {
  const before = line('a3-a4', 'h6-h5', 'b3-b4');
  const marks = (game: Game) => ['white', 'black', null].map((you) => takebackMark(before, { game, you }));
  expect(marks(before.upTo(2))).toEqual(['usedUndo', 'allowedUndo', undefined]);
  expect(marks(line('a3-a4', 'g6-g5', 'b3-b4'))).toEqual(['allowedUndo', 'usedUndo', undefined]);
  expect(marks(before.play('g6-g5'))).toEqual([undefined, undefined, undefined]);
  expect(['usedUndo', 'allowedUndo'].map((mark) => countedResult(fetched(withMark(emptyEntry(ID), mark, 100)).record)?.assisted)).toEqual([true, false]);
});
