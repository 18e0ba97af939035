import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { readPdn } from '../../core/pdn';
import { summariseDraft } from './draft-summary';
import { deleteDraft, findDraft, isStored, keepDraft, listDrafts } from './drafts';
import fixture from './drafts-v2.fixture.json';
import { openStudy, startDraft } from './open';
import { makeMainLine } from './tree';

let stored: Record<string, string>;
let full: boolean;

beforeEach(() => {
  [stored, full] = [{}, false];
  const setItem = (key: string, value: string): void => {
    if (full) throw new Error('QuotaExceededError');
    stored[key] = value;
  };
  Object.setPrototypeOf(stored, { getItem: (key: string) => stored[key] ?? null, setItem, removeItem: (key: string) => delete stored[key] });
  vi.stubGlobal('localStorage', stored);
});
afterEach(() => listDrafts().forEach((draft) => deleteDraft(draft)));

const paste = (text: string): string => startDraft('turkish', [...readPdn(text, 'turkish')][0].game);
const open = async (query: Record<string, string>) => (await openStudy(new URLSearchParams(query), vi.fn())).study;
const sources = (): string[] => listDrafts().map(({ source }) => source);
const first = (source: string, moves = '1. a3-a4') => ({ source, pdn: `[GameType "30"]\n\n${moves} *\n`, branches: [0] });
const GAME = { variant: 'turkish', moves: 'e3-e4 e6-e5' };

test('version 2 opens where it was left, and its result returns with the moves that were played', async () => {
  for (const [key, draft] of Object.entries(fixture)) stored[key] = JSON.stringify(draft);
  const study = await open({});
  const { node } = study.view.value;
  expect([node.move, node.comment, summariseDraft(findDraft()!).title]).toEqual(['d6-d5', 'Safer', expect.stringMatching(/^e3.e4 d6.d5$/)]);
  study.edit(() => (makeMainLine(node.parent!.children[1]!), node));
  expect(study.pdn).toContain('[Result "1-0"]');
});

test('version 1’s drafts are moved in their order, and a damaged one costs only itself', () => {
  stored['dama.analysis'] = JSON.stringify({ version: 1, drafts: [first('new'), { source: 7 }, first('old')] });
  expect(sources()).toEqual(['new', 'old']);
  expect(JSON.parse(stored['dama.analysis']!).drafts).toEqual([{ source: 7 }]);
});

test('what a tab of release 1 writes later is kept beside the moved draft', () => {
  for (const moves of ['1. a3-a4', '1. b3-b4']) {
    stored['dama.analysis'] = JSON.stringify({ version: 1, drafts: [first('same', moves)] });
    listDrafts();
  }
  expect(listDrafts().map(({ pdn }) => /\w3-\w4/.exec(pdn)![0]).sort()).toEqual(['a3-a4', 'b3-b4']);
});

test('with storage full, version 1’s drafts still open, and are moved once there is room', () => {
  stored['dama.analysis'] = JSON.stringify({ version: 1, drafts: [first('old')] });
  full = true;
  expect([sources(), Object.keys(stored)]).toEqual([['old'], ['dama.analysis']]);
  full = false;
  expect([sources(), Object.keys(stored)]).toEqual([['old'], ['dama.analysis.old']]);
});

test('one that could not be moved can be deleted, to make room', () => {
  stored['dama.analysis'] = JSON.stringify({ version: 1, drafts: [first('old')] });
  full = true;
  deleteDraft(findDraft('old'));
  expect([sources(), Object.keys(stored)]).toEqual([[], []]);
});

test('no draft is pushed out by later ones, and one that finds no room says so until it has', () => {
  const names = Array.from({ length: 50 }, () => paste('1. e3-e4 e6-e5'));
  const large = (source: string) => ({ version: 2, source, pdn: 'x'.repeat(600_000), branches: [], usedAt: 1 }) as const;
  keepDraft(large('fits'));
  keepDraft(large('waits'));
  expect(new Set(sources())).toEqual(new Set([...names, 'fits', 'waits']));
  expect(sources().filter((source) => !isStored(source))).toEqual(['waits']);
  deleteDraft(large('fits'));
  expect([isStored('waits'), 'dama.analysis.waits' in stored]).toEqual([true, true]);
});

test('a deleted draft comes back by Undo, beside one begun from the same game since', async () => {
  (await open(GAME)).play('e4xe6xe8');
  const undo = deleteDraft(findDraft()!);
  expect(sources()).toEqual([]);
  (await open({ ...GAME, ply: '0' })).play('a3-a4');
  undo();
  expect(listDrafts().map(({ pdn }) => pdn.includes('e4xe6xe8')).sort()).toEqual([false, true]);
});

test('a tab follows another’s edits, and if it has not yet, its own become a copy', async () => {
  const [one, other] = [await open({ ...GAME, ply: '0' }), await open({ ...GAME, ply: '0' })];
  one.play('a3-a4');
  other.followDraft();
  other.play('b3-b4');
  expect(listDrafts().map(({ pdn }) => pdn)).toEqual([expect.stringMatching(/a3-a4.*b3-b4/s)]);

  one.goTo(one.view.value.root);
  expect(findDraft(one.source.value)!.pdn).toBe(other.pdn);
  one.play('c3-c4');
  expect([one, other].map(({ source }) => findDraft(source.value)!.pdn)).toEqual([one.pdn, other.pdn]);
  expect(sources()).toHaveLength(2);
});

test('a link to a move of the game opens that move, though a variation was promoted or the move deleted', async () => {
  const study = await open({ ...GAME, ply: '1' });
  const shownAtSecondPly = async () => (await open({ ...GAME, ply: '2' })).view.value.game.moves.map(({ notation }) => notation);
  study.play('d6-d5');
  const { node } = study.view.value;
  study.edit(() => (makeMainLine(node), node));
  expect(await shownAtSecondPly()).toEqual(['e3-e4', 'e6-e5']);
  study.remove(node.parent!);
  expect(await shownAtSecondPly()).toEqual(['e3-e4', 'e6-e5']);
});

test('a move after the end of a resigned game keeps its result, also once the draft is reopened', async () => {
  const draft = paste('[Result "0-1"]\n1. e3-e4 a6-a5 0-1');
  const study = await open({ draft });
  study.showLine(['e3-e4', 'a6-a5']);
  study.play('h3-h4');
  const reopened = await open({ draft });
  expect(reopened.view.value.node).toMatchObject({ move: 'h3-h4', parent: { parent: { children: { length: 1 } } } });
  reopened.play('h6-h5');
  expect(reopened.pdn.replaceAll(/\s+/g, ' ')).toMatch(/\[Result "0-1"\].* 1\. e3-e4 a6-a5 \(1\.\.\. a6-a5 2\. h3-h4 h6-h5\) /);
});
