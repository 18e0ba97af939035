import { expect, test } from 'vitest';
import { readPdn } from '../../core/pdn';
import { newId } from '../../core/storage/database';
import { longScore, shortScore } from './score-text';
import { Study } from './study';
import { makeMainLine } from './tree';

const MOVES = '{Start} 1. e3-e4 e6-e5? {Loose} ({Or} 1... d6-d5 2. a3-a4 (2. b3-b4)) 2. e4xe6xe8';

function open(pdn: string, branches: number[] = []): Study {
  const [entry] = readPdn(`[Result "1-0"]\n${pdn}`, 'turkish');
  if (entry?.kind !== 'read') throw new Error(`Refused: ${JSON.stringify(entry)}`);
  return new Study(newId(), entry.game, branches);
}

const movetext = (study: Study): string => study.pdn.split('\n\n')[1]!.replaceAll(/\s+/g, ' ').replace(/ \S+ $/, '');

test('comments, marks and nested variations come out as they went in', () => {
  expect(movetext(open(MOVES))).toBe(MOVES);
});

test('a known move is followed, and a new one starts a variation', () => {
  const study = open('1. e3-e4 e6-e5');
  study.play('e3-e4');
  study.play('d6-d5');
  expect(movetext(study)).toBe('1. e3-e4 e6-e5 (1... d6-d5)');
  expect(study.pdn).toContain('[Result "1-0"]');
});

test('promoting a nested variation loses no text, and drops a result that no longer applies', () => {
  const study = open(MOVES, [0, 1, 1]);
  const { node } = study.view.value;
  study.edit(() => (makeMainLine(node), node));
  expect(movetext(study)).toBe('{Start} 1. e3-e4 d6-d5 {Or} (1... e6-e5? {Loose} 2. e4xe6xe8) 2. b3-b4 (2. a3-a4)');
  expect(study.pdn).toContain('[Result "*"]');
});

test('a deletion can be undone', () => {
  const study = open(MOVES, [0, 0]);
  const undo = study.remove(study.view.value.node);
  expect(movetext(study)).toBe('{Start} 1. e3-e4 d6-d5 {Or} 2. a3-a4 (2. b3-b4)');
  undo();
  expect([movetext(study), study.view.value.game.lastMove?.notation]).toEqual([MOVES, 'e6-e5']);
});

const comment = (study: Study, text: string): void => study.edit(() => Object.assign(study.view.value.node, { comment: text }));

test('undoing a deletion keeps the comments and moves made since, also on the same move played again', () => {
  const study = open('1. e3-e4 a6-a5 {Old} 2. h3-h4', [0, 0]);
  const undo = study.remove(study.view.value.node);
  comment(study, 'Since');
  study.play('a6-a5');
  comment(study, 'New');
  study.play('g3-g4');
  undo();
  expect(movetext(study)).toBe('1. e3-e4 {Since} 1... a6-a5 {Old New} 2. h3-h4 (2. g3-g4)');
  expect(study.pdn).toContain('[Result "1-0"]');
});

test.each([[0, 1], [1, 0]])('two deletions in one line can be undone in the order %i, %i', (...order) => {
  const moves = '1. e3-e4 {One} 1... a6-a5 {Two} 2. h3-h4';
  const study = open(moves, [0, 0]);
  const undos = [study.remove(study.view.value.node), study.remove(study.view.value.node)];
  for (const index of order) undos[index]!();
  expect(movetext(study)).toBe(moves);
});

test('scores are given from White’s side, and wins in whole moves', () => {
  expect(shortScore({ kind: 'estimate', value: 130 }, 'black')).toBe('−1.3');
  expect(shortScore({ kind: 'loss', plies: 6 }, 'black')).toBe('#3');
  expect(longScore({ kind: 'win', plies: 5 }, 'black', true)).toBe('Black wins in 3');
  expect([true, false].map((exact) => longScore({ kind: 'estimate', value: 0 }, 'white', exact))).toEqual(['Draw', '0.0']);
});
