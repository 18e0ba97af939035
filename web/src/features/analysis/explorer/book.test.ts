import { expect, test } from 'vitest';
import { Game, readMove, startFen, VARIANTS } from '../../../core/rules';
import { readGames, readPositions } from './book-format';
import { askBook, bookGame } from './book-source';

test('version 1 of both files is read', () => {
  const positionAt = readPositions('# Dama opening book, version 1\r\nW:Wa2:Bh7\t0 1\ta2-a3 3 2 1\ta2-b2 0 1 0\r\nB:Wa3:Bh7\t\th7-h6 1 0 0\n');
  expect(positionAt('W:Wa2:Bh7')).toEqual({
    examples: [0, 1],
    moves: [
      { move: 'a2-a3', games: 6, white: 3, draw: 2, black: 1 },
      { move: 'a2-b2', games: 1, white: 0, draw: 1, black: 0 },
    ],
  });
  expect(positionAt('B:Wa3:Bh7').examples).toEqual([]);
  expect(positionAt('B:Wa2:Bh7')).toEqual({ examples: [], moves: [] });
  const gameAt = readGames('# Dama opening book games, version 1\nwhite\ta3-a4\ndraw\tb3-b4 h6-h5\n');
  expect([gameAt(1), gameAt(2)]).toEqual([{ result: 'draw', moves: ['b3-b4', 'h6-h5'] }, undefined]);
});

test('another version is refused', () => {
  expect(() => readPositions('# Dama opening book, version 2\n')).toThrow('version 1');
  expect(() => readGames('# Dama opening book, version 1\n')).toThrow('games, version 1');
});

test.each(VARIANTS)('along the main line of the book of %s, every move is legal and every example opens at the position', async (variant) => {
  let [fen, plies, examples] = [startFen(variant), 0, 0];
  for (; plies < 12; plies++) {
    const { moves, listGames } = await askBook(variant, fen);
    if (moves.length === 0) break;
    for (const { query } of (await listGames?.()) ?? []) {
      const { mainLine } = await bookGame(variant, query.book!);
      expect(Game.from(variant, undefined, mainLine.plies.map(({ move }) => move)).moves[Number(query.ply)]?.before).toBe(fen);
      examples++;
    }
    fen = moves.map(({ move }) => readMove(variant, fen, move).after)[0]!;
  }
  expect(Math.min(plies, examples)).toBeGreaterThan(2);
});

test.each(['99999999', '-1', '1.5', 'x'])('the book has no game %s', async (number) => {
  await expect(bookGame('turkish', number)).rejects.toThrow('The book has no such game.');
});
