// A teacher's sets, and the changes to them.
import { digest } from '../../core/storage/digest';
import { canonical, field } from '../../core/storage/join';
import { tidyText } from '../../shared/game-link/shared-game';
import { present, type SetRecord, type Verdict } from './records';
import { setStore } from './store';
import { editionOf, isPlayable, LONGEST_TASK_TEXT, LONGEST_TITLE, markKey, MOST_TASKS, randomId, taskId, type HomeworkSet, type HomeworkTask } from './task';

export interface OwnSet extends HomeworkSet {
  record: SetRecord;
  /** How many stored tasks the rules refuse. They are left out of `tasks`. */
  damaged: number;
}

/** Tasks that another device added meanwhile come last. */
function orderOf({ about, tasks }: SetRecord): string[] {
  const ids = present(tasks).map(([id]) => id);
  return [...new Set([...(about.order?.value ?? []), ...ids])].filter((id) => ids.includes(id));
}

export function readSet(id: string): OwnSet | undefined {
  const record = setStore.read(id);
  if (!record) return undefined;
  const stored = orderOf(record).map((key) => record.tasks[key]!.value!);
  const tasks = stored.filter(isPlayable);
  return { id, title: record.about.title?.value ?? '', tasks, record, damaged: stored.length - tasks.length };
}

export function renameSet(id: string, title: string): void {
  setStore.change(id, (at) => ({ about: { title: { at, value: tidyText(title, LONGEST_TITLE) } } }));
}

export function createSet(title: string): string {
  const id = randomId(7);
  renameSet(id, title);
  return id;
}

/** Each replaces the task with its position, or else joins the end, or the place `index`. Returns false, and saves none, if they do not fit. */
export function saveTasks(id: string, tasks: readonly HomeworkTask[], index = MOST_TASKS): boolean {
  const record = setStore.read(id);
  const before = record ? orderOf(record) : [];
  const added = [...new Set(tasks.map(taskId))].filter((key) => !before.includes(key));
  if (added.length > 0 && before.length + added.length > MOST_TASKS) return false;
  setStore.change(id, (at) => ({
    about: added.length > 0 ? { order: { at, value: [...before.slice(0, index), ...added, ...before.slice(index)] } } : {},
    tasks: Object.fromEntries(tasks.map((task) => [taskId(task), { at, value: { ...task, text: tidyText(task.text, LONGEST_TASK_TEXT) } }])),
  }));
  return true;
}

export function removeTask(id: string, task: HomeworkTask): void {
  setStore.change(id, (at) => ({ tasks: { [taskId(task)]: { at, value: null } } }));
}

export function moveTask(id: string, task: HomeworkTask, by: -1 | 1): void {
  setStore.change(id, (at, record) => {
    const order = orderOf(record);
    const from = order.indexOf(taskId(task));
    if (from < 0 || order[from + by] === undefined) return {};
    order.splice(from + by, 0, ...order.splice(from, 1));
    return { about: { order: { at, value: order } } };
  });
}

/** Call it before a link leaves, so that its results still find their tasks once the set has changed. */
export function noteEdition({ id, tasks, record }: OwnSet): void {
  const edition = editionOf(tasks);
  if (!field(record.editions, edition)) setStore.change(id, (at) => ({ editions: { [edition]: { at, value: tasks.map(markKey) } } }));
}

export const solutionDigest = ({ variant, fen, goal, lines }: HomeworkTask): string => digest(canonical({ variant, fen, goal, lines })).slice(0, 8);

/** Undefined until the engine has checked the task as it is now. */
export function verdictOn({ record }: OwnSet, task: HomeworkTask): Verdict | undefined {
  const check = field(record.checks, taskId(task))?.value;
  return check?.of === solutionDigest(task) ? check.verdict : undefined;
}

export function noteVerdict(id: string, task: HomeworkTask, verdict: Verdict): void {
  if (setStore.read(id)) setStore.change(id, (at) => ({ checks: { [taskId(task)]: { at, value: { of: solutionDigest(task), verdict } } } }));
}

let lastOpened: string | undefined;

export const noteOpened = (id: string): void => void (lastOpened = id);

/** The set that a new task is most likely meant for. */
export const likelySet = (): string | undefined => (lastOpened && setStore.read(lastOpened) ? lastOpened : setStore.all()[0]?.[0]);
