import { afterEach, expect, test } from 'vitest';
import { chooseLanguage } from '../i18n/choice';
import { seededRandom } from '../random';
import { aim, follow, Game, legalMoves, putPiece, readMove, readPosition, readTurn, RulesError, setTurn, setupProblems, startFen, VARIANTS } from '.';

const FORK = 'W:Wa2,d4:Bc6,d5,e6';
/** Four men round a square, which can be taken either way round. */
const RING = 'W:Wc3:Bc4,d3,d5,e4,h8';

afterEach(() => chooseLanguage('en'));

test('a game keeps its history, and earlier games stay as they were', () => {
  const opened = Game.from('turkish', undefined, ['e3-e4', 'e6-e5']);
  const game = opened.play('e4xe6xe8');
  expect(game.lastMove).toMatchObject({ color: 'white', path: ['e4', 'e6', 'e8'], captured: ['e5', 'e7'], crowns: true, before: opened.fen, after: game.fen });
  expect(opened.moves).toHaveLength(2);
  expect(game.upTo(2).fen).toBe(opened.fen);
  expect(game.upTo(-1).fen).toBe(startFen('turkish'));
  expect(game.startFen).toBe(startFen('turkish'));
});

test('a game says how it ended and how near the draw is', () => {
  expect(Game.from('dameo', 'W:Wd4:Bd5', ['d4xd6']).outcome).toEqual({ winner: 'white', reason: 'noPieces' });
  const drawn = Game.from('turkish', 'W:Wd4:Bd5,h7', ['d4xd6']);
  expect(drawn.outcome).toEqual({ winner: undefined, reason: 'onePieceEach' });
  expect(() => drawn.play('h7-h6')).toThrow('The game is over.');
  expect(Game.from('turkish', 'W:Wa2,b3:Bg7,h7', ['b3-c3']).pliesToDraw).toBe(99);
});

test('a linear move names its men', () => {
  expect(readMove('dameo', startFen('dameo'), 'a1-d4').line).toEqual(['a1', 'b2', 'c3']);
});

test('a capture is led jump by jump, or by its end alone', () => {
  expect(readTurn('turkish', FORK)).toEqual({ movers: ['d4'], captures: 2, forced: undefined });
  expect(follow('turkish', FORK, ['d4']).progress).toMatchObject({ next: ['d6'], threatened: ['d5'], ends: ['b6', 'f6'] });
  expect(aim('turkish', FORK, ['d4'], 'd6').progress).toMatchObject({ captured: ['d5'], next: ['b6', 'f6'] });
  for (const path of [[], ['d4'], ['d4', 'd6']]) expect(aim('turkish', FORK, path, 'b6').move.notation).toBe('d4xd6xb6');
  expect(aim('turkish', FORK, ['d4'], 'e4').problem).toEqual({ kind: 'mustCapture', count: 2, squares: ['d4'] });
});

test('a move keeps the route that its player began', () => {
  expect(aim('dameo', RING, ['c3', 'c5'], 'c3').move.notation).toBe('c3xc5xe5xe3xc3');
  expect(aim('dameo', RING, ['c3', 'e3'], 'c3').move.notation).toBe('c3xe3xe5xc5xc3');
});

test('at every stage of a long capture, each marked end completes a move that those jumps began', () => {
  const fen = 'W:WKa8,Kb8,Kd8,Ke8:Ba3,a6,b2,b6,c2,c4,c6,d2,d6,e2,e6,Kf1,f4,f5,g3,g7,h2,h6';
  let completed = 0;
  let { progress } = follow('dameo', fen, [readTurn('dameo', fen).movers[0]]);
  for (; progress; { progress } = aim('dameo', fen, progress.path, progress.next.at(-1))) {
    for (const end of progress.ends) {
      const { move } = aim('dameo', fen, progress.path, end);
      expect(move).toMatchObject({ from: progress.path[0], to: end, captured: expect.arrayContaining(progress.captured) });
      completed++;
    }
  }
  expect(completed).toBeGreaterThan(0);
});

test('an end that fits two moves is never guessed', () => {
  expect(aim('dameo', startFen('dameo'), [], 'd4').problem.kind).toBe('severalPieces');
  expect(aim('turkish', 'W:Wc3:Bc4,d3,d5,e4', ['c3'], 'e5').problem.kind).toBe('mustCapture');
  expect(aim('turkish', 'W:Wc2:Bc3,d2,d4,e3,e5', ['c2'], 'e6').problem.kind).toBe('severalRoutes');
});

test('problems are sentences in both languages', async () => {
  expect(() => readMove('turkish', FORK, 'a2-a3')).toThrow('You must take 2 pieces, from d4.');
  expect(() => readPosition('dameo', 'W:Wa8:Ba7')).toThrow('The man on a8 stands on White’s crowning row');
  await chooseLanguage('tr');
  expect(() => readPosition('dameo', 'W:Wa2:Ba2')).toThrow('a2 karesi iki kez kullanılmış.');
});

test('an editor changes an arrangement and hears all that is wrong with it', () => {
  const { fen } = putPiece(putPiece('W:Wb2:Bc1', 'a8', { color: 'white', king: false }).fen, 'b2');
  expect(setTurn(fen, 'black').fen).toBe('B:Wa8:Bc1');
  expect(setupProblems('turkish', fen).map(({ square }) => square)).toEqual(['a8', 'c1']);
});

test('mangled input is accepted or refused, and never breaks the module', () => {
  const random = seededRandom(5);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const mangle = (text) => [...text].map((letter) => (random() < 0.1 ? pick(['', ':', 'x', '-', '9', 'İ', '\ud800', 'K', '{']) : letter)).join('');
  const failures = [];
  for (let round = 0; round < 2000; round++) {
    const variant = random() < 0.05 ? 'chess' : pick(VARIANTS);
    const calls = [
      () => Game.from(variant, mangle(FORK), [mangle('d4xd6xf6')]),
      () => aim(variant, FORK, ['d4', 'd6', 'b6'].filter(() => random() < 0.6).map(mangle), mangle('f6')),
      () => legalMoves(variant, mangle(RING)),
    ];
    try {
      pick(calls)();
    } catch (error) {
      failures.push(error);
    }
  }
  expect(failures.length).toBeGreaterThan(500);
  expect(failures.filter((error) => !(error instanceof RulesError))).toEqual([]);
});
