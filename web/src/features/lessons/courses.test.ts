import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Game, legalMoves } from '../../core/rules';
import { Engine, GameHistory } from '../../generated/wasm/engine';
import { COURSES, taskOf, type Course, type Step } from './courses';

/** Every way through a step that the lesson accepts. */
function games(course: Course, step: Step): Game[] {
  const { fen, lines } = taskOf(course, step);
  const accepted = lines.length > 0 ? lines : legalMoves(course, fen).map((move) => [move]);
  return accepted.map((line) => line.reduce((game, move) => game.play(move), Game.from(course, fen)));
}

describe.each(['turkish', 'dameo'] as const)('%s', (course) => {
  const lessons = COURSES[course];
  const stepsOf = (name: string): Step[] => lessons.find((lesson) => lesson.name === name)!.steps;

  test('has eight lessons or more, each under its own name', () => {
    expect(new Set(lessons.map(({ name }) => name)).size).toBe(lessons.length);
    expect(lessons.length).toBeGreaterThanOrEqual(8);
  });

  test.each(lessons.flatMap(({ steps }) => steps))('$name is legal, and takes what its text says', (step) => {
    expect(games(course, step).length).toBeGreaterThan(0);
    for (const { moves } of games(course, step)) {
      expect([moves[0]!.color, moves.at(-1)!.color]).toEqual(['white', 'white']);
      expect(moves.filter(({ color }) => color === 'white').flatMap(({ captured }) => captured)).toHaveLength(step.takes ?? 0);
    }
  });

  test('crowns where it says so', () => {
    const crowns = stepsOf('crowning').map((step) => games(course, step).every((game) => game.lastMove!.crowns));
    expect(crowns).toEqual([true, course === 'turkish']);
  });

  test('its combinations leave Black no choice, and win', () => {
    for (const game of stepsOf('combination').flatMap((step) => games(course, step))) {
      for (const reply of game.moves.filter(({ color }) => color === 'black')) expect(legalMoves(course, reply.before)).toEqual([reply.notation]);
      expect(game.outcome?.winner).toBe('white');
    }
  });

  test('with two kings it accepts exactly the quickest wins of the endgame tables', () => {
    const engine = new Engine(readFileSync(new URL(`../../../../crates/engine/nets/${course}.bin`, import.meta.url)), 1);
    const lines = (fen: string) => engine.search(new GameHistory(course, fen, []), undefined, 99, undefined, undefined, 1, { report() {} }).lines;
    for (const step of stepsOf('twoKings')) {
      const all = games(course, step).map((game) => game.moves);
      for (let ply = 0; ply < all[0]!.length; ply += 2) {
        const quickest = lines(all[0]![ply]!.before).filter(({ score }) => score.kind === 'win' && score.plies <= all[0]!.length - ply);
        expect(new Set(all.map((moves) => moves[ply]!.notation))).toEqual(new Set(quickest.map(({ moves }) => moves[0])));
      }
    }
    expect(lines(lessons.at(-1)!.practice!)[0]!.score.kind).toBe('win');
  });
});
