import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Attempt } from './attempt';
import { COURSES, type Course } from './course';
import { mistakeTitle, whatWasRight, whyWrong } from './explain';
import { refereeFor, type Referee } from './referee';
import { startOf, type Goal, type Start } from './starts';
import { SYMMETRIES } from './symmetry';
import { tables } from './test-referee';

const WIN: Goal = { kind: 'win' };

function attemptAt(variant: Course, fen: string, goal: Goal, referee: Referee = tables): Attempt {
  const start: Start = { variant, fen, goal, listed: fen, symmetry: SYMMETRIES[0]! };
  return new Attempt(start, referee);
}

/** Stands in for the board, until nothing more is played. */
function watch(attempt: Attempt): void {
  for (let shown; shown !== attempt.game.value; vi.runAllTimers()) attempt.settled((shown = attempt.game.value).fen);
}

async function play(attempt: Attempt, ...moves: string[]): Promise<void> {
  for (const move of moves) {
    await attempt.play(move);
    watch(attempt);
  }
}

const played = (attempt: Attempt): string => attempt.game.value.moves.map(({ notation }) => notation).join(' ');

function told({ mistake, start }: Attempt): string {
  return [mistakeTitle(mistake.value!), whyWrong(mistake.value!), whatWasRight(mistake.value!, start.goal)].join(' | ').replace(/[\u2060-\u2069]/g, '');
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('a win is passed when the game ends', async () => {
  const attempt = attemptAt('turkish', 'W:WKf2,Kh1:BKe5', WIN);
  await play(attempt, 'f2-e2');
  expect([played(attempt), attempt.stage.value, attempt.pliesToWin.value]).toEqual(['f2-e2 e5xe1', 'asking', 2]);
  await play(attempt, 'h1xa1');
  expect([attempt.stage.value, attempt.clean.value]).toEqual(['passed', true]);
});

test('a mistake is named at once, refuted on the board, and taken back', async () => {
  const attempt = attemptAt('turkish', 'W:WKf2,Kh1:BKe5', WIN);
  await attempt.play('f2-f5');
  expect([attempt.stage.value, played(attempt)]).toEqual(['refuted', 'f2-f5']);
  expect(told(attempt)).toBe('That gives away the win | After f2-f5, e5×g5 leads to one piece each, and a draw. | f2-e2 keeps the win.');
  watch(attempt);
  expect([attempt.stage.value, attempt.game.value.outcome?.reason]).toEqual(['refuted', 'onePieceEach']);
  attempt.showRefutation();
  attempt.settled(attempt.game.value.fen);
  attempt.takeBack();
  watch(attempt);
  expect([attempt.stage.value, played(attempt)]).toEqual(['asking', '']);
  await play(attempt, 'f2-e2', 'h1xa1');
  expect([attempt.stage.value, attempt.clean.value, attempt.restarted().clean.value]).toEqual(['passed', false, false]);
});

test('in Dameo a man that gets through leaves king against king', async () => {
  const attempt = attemptAt('dameo', 'W:WKh7:Bg3', WIN);
  await play(attempt, 'h7-a7');
  expect(told(attempt)).toMatch(/^That gives away the win \| After h7-a7, g3-.2 leads to king against king, and a draw\. \| h7-.. keeps the win\.$/);
  expect(attempt.game.value.fen).toMatch(/^.:WK..:BK.1$/);
});

test('a losing move is shown to the end of the game', async () => {
  const attempt = attemptAt('turkish', 'W:WKa4:Bb7,Kd5', { kind: 'hold', moves: 8 });
  await play(attempt, 'a4-a1');
  const { moves, outcome } = attempt.game.value;
  expect(told(attempt)).toBe(`That loses | After a4-a1, your opponent wins in ${moves.length / 2} moves. | a4-a7 holds.`);
  expect(outcome?.winner).toBe('black');
});

test('going round in circles throws the win away before the third repetition', async () => {
  const attempt = attemptAt('turkish', 'W:WKa8,Kb7:BKh1', WIN);
  for (let turn = 0; turn < 12 && !attempt.mistake.value; turn++) await play(attempt, turn % 2 === 0 ? 'a8-h8' : 'h8-a8');
  expect(told(attempt)).toContain('for the third time');
  expect(attempt.game.value.outcome?.reason).toBe('repetition');
});

test('a draw is held after its number of moves', async () => {
  const attempt = attemptAt('turkish', 'W:WKa4:Bb7,Kd5', { kind: 'hold', moves: 2 });
  await play(attempt, 'a4-a7', 'a7-a6');
  expect([attempt.stage.value, attempt.game.value.moves.length, attempt.game.value.outcome]).toEqual(['passed', 3, undefined]);
});

test.each([...COURSES.turkish, ...COURSES.dameo])('the hints pass $course/$name, with Black', async (drill) => {
  const start = startOf(drill, 1);
  const attempt = new Attempt(start, refereeFor(start, tables));
  while (attempt.stage.value === 'asking') {
    await attempt.askForHint();
    await play(attempt, attempt.hint.value!.move.notation);
  }
  expect([attempt.stage.value, attempt.clean.value, attempt.game.value.outcome?.winner]).toEqual(['passed', false, start.goal.kind === 'win' ? 'black' : undefined]);
});

test('no reply is played while the board is away, and a second move is ignored meanwhile', async () => {
  const attempt = attemptAt('turkish', 'W:WKf2,Kh1:BKe5', WIN);
  await Promise.all([attempt.play('f2-e2'), attempt.play('f2-f5')]);
  attempt.settled(attempt.game.value.fen);
  attempt.stop();
  vi.runAllTimers();
  expect(played(attempt)).toBe('f2-e2');
  watch(attempt);
  expect(played(attempt)).toBe('f2-e2 e5xe1');
});

test('a move that could not be judged is taken back, and costs nothing', async () => {
  const judge = vi.fn(tables.judge).mockRejectedValueOnce(new Error('offline'));
  const attempt = attemptAt('turkish', 'W:WKf2,Kh1:BKe5', WIN, { ...tables, judge });
  await play(attempt, 'f2-e2');
  expect([attempt.failed.value, played(attempt)]).toEqual([true, '']);
  await play(attempt, 'f2-e2', 'h1xa1');
  expect([attempt.failed.value, attempt.stage.value, attempt.clean.value]).toEqual([false, 'passed', true]);
});
