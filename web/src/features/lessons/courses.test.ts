import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Game, legalMoves } from '../../core/rules';
import { Engine, GameHistory } from '../../generated/wasm/engine';
import english from '../../locales/en/lessons.json';
import turkish from '../../locales/tr/lessons.json';
import { Exercise } from '../../shared/study/exercise';
import { COURSES, taskOf, type Course, type Step } from './courses';
import { explainMiss } from './explain';
import { t } from './messages';

/** Every way through a step that the lesson accepts. */
function games(course: Course, step: Step): Game[] {
  const { fen, lines } = taskOf(course, step);
  const accepted = lines.length > 0 ? lines : legalMoves(course, fen).map((move) => [move]);
  return accepted.map((line) => line.reduce((game, move) => game.play(move), Game.from(course, fen)));
}

/** Whether White, who has just moved, wins within `plies` more whatever Black does. */
function wins(game: Game, plies: number): boolean {
  if (game.outcome || plies === 0) return game.outcome?.winner === 'white';
  const winsAfter = (move: string): boolean => wins(game.play(move), plies - 1);
  const moves = legalMoves(game.variant, game.fen);
  return game.turn === 'white' ? moves.some(winsAfter) : moves.every(winsAfter);
}

/** Every legal move that a step refuses, at any of White's turns, with the reason given. */
function refusals(course: Course, step: Step) {
  return (step.lines ? games(course, step) : []).flatMap((line) =>
    line.moves.flatMap(({ color, before }, ply) =>
      (color === 'white' ? legalMoves(course, before) : []).flatMap((move) => {
        const exercise = new Exercise(taskOf(course, step));
        for (const notation of [...line.moves.slice(0, ply).map((made) => made.notation), move]) exercise.play(notation);
        const miss = exercise.lastMiss;
        return miss ? { ...miss, game: exercise.game.value, pliesLeft: line.moves.length - ply - 1, reason: explainMiss(course, miss) } : [];
      }),
    ),
  );
}

/** The squares that a step's text names. */
const squaresIn = (texts: Record<string, unknown>, { name }: Step): string[] => [...new Set(String(texts[`prompt.${name}`]).match(/\b[a-h][1-8]\b/g))].sort();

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

  test.each(lessons.flatMap(({ steps }) => steps))('$name hints at the squares that its text names, in both languages', (step) => {
    const [{ moves }] = games(course, step) as [Game];
    expect(new Exercise(taskOf(course, step)).expected).toEqual(moves[0]);
    expect(moves.flatMap(({ path, captured }) => [...path, ...captured])).toEqual(expect.arrayContaining(squaresIn(english, step)));
    expect(squaresIn(turkish, step)).toEqual(squaresIn(english, step));
  });

  test('its first hint moves a man of the front row one step forward, as the text says', () => {
    const { from, to } = new Exercise(taskOf(course, stepsOf('firstMove')[0]!)).expected!;
    expect([from, to]).toEqual([`${from[0]}3`, `${from[0]}4`]);
  });

  test.each(lessons.flatMap(({ steps }) => steps))('$name refuses no move that wins as soon, and gives a true reason for each refusal', (step) => {
    for (const { played, accepted, game, pliesLeft, reason } of refusals(course, step)) {
      const mustCapture = legalMoves(course, game.fen)[0]!.includes('x');
      // Kings have too many moves to try them all, and the endgame tables answer for those steps below.
      if (!stepsOf('twoKings').includes(step)) expect(wins(game, pliesLeft), played.notation).toBe(false);
      if (reason === t('miss.badOffer') || reason === t('miss.noOffer')) expect([mustCapture, pliesLeft > 0]).toEqual([reason === t('miss.badOffer'), true]);
      else expect(new Set(accepted.map(({ from }) => from)).size, played.notation).toBe(1);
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
    const lines = (fen: string) => engine.search(new GameHistory(course, fen, []), 99, undefined, undefined, 1, { report() {} }).lines;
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

test('the other way to offer a man on d4 is told why it fails', () => {
  const step = COURSES.dameo.flatMap(({ steps }) => steps).find(({ name }) => name === 'giveOne')!;
  expect(refusals('dameo', step).find(({ played }) => played.notation === 'c3-d4')?.reason).toBe(t('miss.badOffer'));
});
