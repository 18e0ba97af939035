import { expect, test, vi } from 'vitest';
import { Game } from '../../core/rules';
import { helpsIn, noteHelp } from './note-help';

vi.mock('../saved-games/games', () => ({ unfinishedGames: () => Promise.reject(new Error('blocked')), markGame: vi.fn() }));

const line = (...moves: string[]) => Game.from('turkish', undefined, moves);
const standing = (game: Game, black: object = { level: 3 }) => ({ id: 'g', variant: 'turkish', fen: game.fen, white: {}, black });

test('the engine helps in a game against the computer that it is given by id, by position or by moves, and in no other', () => {
  const game = line('a3-a4', 'h6-h5');
  expect([game, game.play('b3-b4'), Game.from('turkish', game.fen), line('b3-b4'), line()].map((shown) => helpsIn(standing(game), shown))).toEqual([true, true, true, false, false]);
  expect([helpsIn(standing(line()), game), helpsIn(standing(line()), game, 'g'), helpsIn(standing(game, {}), game, 'g')]).toEqual([false, true, false]);
});

test('blocked storage does not stop the help', () => expect(noteHelp(line('a3-a4'))).resolves.toBeUndefined());
