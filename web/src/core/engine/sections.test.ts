import { expect, test } from 'vitest';
import type { Listeners, Run, Task } from './protocol';
import { reviewInSections } from './sections';

const SECTIONS = 5;
const EACH_ONCE = ['0', '1', '2', '3', '4'];

type Flaw = 'none' | 'never loads' | 'cannot load' | 'fails late';

/** Its sections have two plies, and its review is the sorted findings. */
function worker(flaw: Flaw, tasks: Task[] = []): Run {
  const run = async (task: Task, { onPlies }: Listeners = {}): Promise<unknown> => {
    tasks.push(task);
    if (task.kind === 'countSections') return SECTIONS;
    if (task.kind === 'review') return task.findings.toSorted();
    if (flaw === 'never loads') return new Promise(() => undefined);
    if (flaw === 'cannot load') throw new Error(flaw);
    if (task.kind !== 'section') return undefined;
    onPlies?.(1);
    // By then the others have run out of sections.
    if (flaw === 'fails late') return new Promise((_, reject) => setTimeout(reject, 0, new Error(flaw)));
    onPlies?.(2);
    return [String(task.section)];
  };
  return run as Run;
}

test.each<[Flaw, ...Flaw[]]>([
  ['none'],
  ['none', 'none', 'none'],
  ['none', 'never loads', 'cannot load'],
  ['none', 'fails late', 'fails late'],
  ['fails late', 'none'],
])('every section is found once and progress only rises, with workers whose flaws are %s, %s, %s', async (first, ...others) => {
  const progress: number[] = [];
  const review = await reviewInSections([worker(first), ...others.map((flaw) => worker(flaw))], (plies) => progress.push(plies));
  expect(review).toEqual(EACH_ONCE);
  expect(progress).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
});

test('as many workers search as there are sections, and no more start', async () => {
  const tasks = Array.from({ length: SECTIONS + 1 }, (): Task[] => []);
  await reviewInSections(tasks.map((own) => worker('none', own)) as [Run, ...Run[]], () => undefined);
  expect(tasks.map((own) => own.filter(({ kind }) => kind === 'section').length)).toEqual([1, 1, 1, 1, 1, 0]);
  expect(tasks.at(-1)).toEqual([]);
});

test('the review fails when the last worker does', async () => {
  await expect(reviewInSections([worker('fails late'), worker('cannot load')], () => undefined)).rejects.toThrow('fails late');
});
