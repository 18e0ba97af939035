// The tests of `dama-lab` hold the listed starts to the tables. These check what the app makes of them.
import { describe, expect, test } from 'vitest';
import { Game, legalMoves, readSetup } from '../../core/rules';
import { COURSES, idOf } from './course';
import dameo from './data/dameo.tsv?raw';
import turkish from './data/turkish.tsv?raw';
import { isScripted, refereeFor, type Referee } from './referee';
import { readRows } from './rows';
import { countStarts, startOf, type Start } from './starts';
import { tables } from './test-referee';

const wanted = ({ goal }: Start): string => (goal.kind === 'win' ? 'win' : 'draw');

/** Tries every move at every turn that the player can reach with 4 pieces, and counts those turns. */
async function walk(start: Start, referee: Referee, game: Game): Promise<number> {
  const isHeld = start.goal.kind === 'hold' && game.moves.length + 1 >= 2 * start.goal.moves;
  if (game.outcome || isHeld || !isScripted(game.fen)) return 0;
  let turns = 1;
  for (const move of legalMoves(game.variant, game.fen)) {
    const played = game.play(move);
    const { prospect, better, line } = await referee.judge(played);
    const end = line.reduce((before, next) => before.play(next), played);
    expect(better === undefined, `${game.fen} ${move}`).toBe(prospect === wanted(start));
    if (!better) turns += await walk(start, referee, end);
    // Once a piece is off, the engine's tables know the result too.
    if (!better && !isScripted(end.fen) && !end.outcome) expect((await referee.judge(end.play((await referee.bestMove(end))!))).prospect).toBe(prospect);
  }
  return turns;
}

test('the courses list the drills of the files, in their order', () => {
  const names = (file: string): unknown[] => [...new Set(readRows('starts', file).map(([name]) => name))];
  expect([COURSES.turkish, COURSES.dameo].map((drills) => drills.map(({ name }) => name))).toEqual([names(turkish), names(dameo)]);
  expect(() => readRows('starts', 'dama-drill-starts\t2\n')).toThrow('Not version 1');
});

describe.each([...COURSES.turkish, ...COURSES.dameo].map((drill) => [idOf(drill), drill] as const))('%s', (_, drill) => {
  const starts = Array.from({ length: countStarts(drill) }, (__, number) => startOf(drill, number));

  test('every start is different, and has the result that its goal asks for', async () => {
    expect(new Set(starts.map(({ variant, fen }) => Game.from(variant, fen).fen)).size).toBe(drill.grade === 'four' ? 48 : 80);
    for (const start of starts) {
      const [game, referee] = [Game.from(start.variant, start.fen), refereeFor(start, tables)];
      const { prospect, better, plies = 0 } = await referee.judge(game.play((await referee.bestMove(game))!));
      expect([prospect, better, plies < game.pliesToDraw, readSetup(start.fen).pieces.length === 4], start.fen).toEqual([wanted(start), undefined, true, drill.grade === 'four']);
    }
  });
});

test.each([...COURSES.turkish, ...COURSES.dameo].filter(({ grade }) => grade === 'four').map((drill) => [idOf(drill), drill] as const))('%s has a script for whatever the player does', async (_, drill) => {
  // The first round has each listed start once, and each reflection three times.
  for (let number = 0; number < countStarts(drill) / 4; number++) {
    const start = startOf(drill, number);
    expect(await walk(start, refereeFor(start, tables), Game.from(start.variant, start.fen))).toBeGreaterThan(1);
  }
});
