import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { perform } from '../../core/engine/perform';
import { Game, startFen, type Variant } from '../../core/rules';
import { Engine, type Analysis } from '../../generated/wasm/engine';
import { checkTask, findGoal, proposeLine, type Search } from './check';
import { draftOf, finished, withCut, withLine, withMove } from './draft';
import { tidyLines, type HomeworkTask } from './task';
import { SHOT, TWO_KINGS } from './test-examples';

const engines = new Map<Variant, Engine>();

/** The real engine, at a tenth of the effort. */
const search: Search = async ({ variant, startFen: fen, moves }, request) => {
  if (!engines.has(variant)) engines.set(variant, new Engine(readFileSync(new URL(`../../../../crates/engine/nets/${variant}.bin`, import.meta.url)), 4));
  const task = { kind: 'search' as const, ...request, nodes: request.nodes / 10 };
  return perform(engines.get(variant)!, { variant, startFen: fen, moves: moves.map(({ notation }) => notation), task }, () => undefined) as Analysis;
};

const DEFENCE: HomeworkTask = { variant: 'turkish', fen: 'W:Wa2,d4:Bd5,d6', goal: 'hold', text: '', lines: [['d4-c4'], ['d4-e4']] };

test('a sound solution has no findings, and is the engine’s own', async () => {
  expect(await findGoal(search, Game.from(SHOT.variant, SHOT.fen))).toBe('win');
  expect(await proposeLine(search, SHOT)).toEqual(SHOT.lines[0]);
  expect(await checkTask(search, SHOT)).toEqual([]);
});

test('a move that does not win is reported once, with its answer', async () => {
  expect(await checkTask(search, { ...SHOT, lines: [['e6-e5', 'e2-e3', 'd6-d5']] })).toEqual([{ kind: 'wrong', line: ['e6-e5'], refutation: expect.any(String) }]);
});

test('a second solution at a later move is reported until it is accepted', async () => {
  const [main, other] = TWO_KINGS.lines as [string[], string[]];
  const later = async (lines: string[][]): Promise<unknown[]> => (await checkTask(search, { ...TWO_KINGS, lines })).filter(({ line }) => line.length > 1);
  expect(await later([main])).toEqual([{ kind: 'second', line: other }]);
  expect(await later([main, await proposeLine(search, TWO_KINGS, other)])).toEqual([]);
});

test('a defence holds but does not win, a second one is reported, and a move that loses a man does not hold', async () => {
  expect(await findGoal(search, Game.from(DEFENCE.variant, DEFENCE.fen))).toBe('hold');
  expect(DEFENCE.lines).toContainEqual(await proposeLine(search, DEFENCE));
  expect(await checkTask(search, { ...DEFENCE, lines: [['d4-c4']] })).toEqual([{ kind: 'second', line: ['d4-e4'] }]);
  expect(await checkTask(search, DEFENCE)).toEqual([]);
  expect(await checkTask(search, { ...DEFENCE, goal: 'win' })).toMatchObject([{ kind: 'wrong' }, { kind: 'wrong' }]);
  expect(await checkTask(search, { ...DEFENCE, lines: [['a2-b2']] })).toEqual([{ kind: 'wrong', line: ['a2-b2'], refutation: 'd5xd3' }]);
});

test('the opening has no single solution, and a lost position none', async () => {
  expect(await checkTask(search, { ...DEFENCE, fen: startFen('turkish'), lines: [['d3-d4']] })).toMatchObject([{ kind: 'second' }, { kind: 'second' }, { kind: 'second' }]);
  expect(await findGoal(search, Game.from('turkish', SHOT.fen, ['b5-b4']))).toBe('lost');
});

test('lines end on the solver’s move, and none is the start of another', () => {
  expect(tidyLines([['a'], [], ['a', 'b', 'c', 'd'], ['e', 'f'], ['a', 'b', 'c']])).toEqual([['a', 'b', 'c'], ['e']]);
});

test('on the board, the line’s own move steps on, another replaces the rest, and a cut line goes', () => {
  const stepped = withMove(draftOf(SHOT), 'b5-b4');
  expect([stepped.ply, finished(stepped).lines]).toEqual([1, SHOT.lines]);
  expect(finished(withMove(draftOf(SHOT), 'e6-e5')).lines).toEqual([['e6-e5']]);
  const two = withMove(withLine(stepped, [], 0), 'e6-e5');
  expect(finished(two).lines).toEqual([...SHOT.lines, ['e6-e5']]);
  expect(withCut(two).task.lines).toEqual(SHOT.lines);
  expect(withCut(stepped).task.lines).toEqual([[]]);
});
