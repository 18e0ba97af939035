// What the pupils on this device have done on a set.
import { field } from '../../core/storage/join';
import { present, type WorkRecord } from './records';
import { tidyName, type Mark, type Result } from './result-code';
import { workStore } from './store';
import { editionOf, markKey, randomId, type HomeworkSet, type HomeworkTask } from './task';

export type OpenedSet = HomeworkSet & { code: string };

/** `slipped`: a wrong move or a hint. */
export type WorkEvent = 'slipped' | 'shown' | 'solved';

export interface Pupil {
  id: string;
  name: string;
}

export const pupilsOf = (record: WorkRecord | undefined): Pupil[] =>
  present(record?.pupils ?? {}).flatMap(([id, name]) => (/^[\da-f]{3}$/.test(id) && tidyName(name) ? [{ id, name }] : []));

export function currentPupil(record: WorkRecord | undefined): Pupil | undefined {
  const pupils = pupilsOf(record);
  return pupils.find(({ id }) => id === record?.about.pupil?.value) ?? pupils[0];
}

/** Lists the set under Homework, in the edition that was opened last. */
export function keepSet({ id, code }: OpenedSet): void {
  if (workStore.read(id)?.about.code?.value !== code) workStore.change(id, (at) => ({ about: { code: { at, value: code } } }));
}

/** Also makes them the one who is working. */
export function namePupil({ id, code }: OpenedSet, pupil: Pupil): void {
  workStore.change(id, (at) => ({ about: { code: { at, value: code }, pupil: { at, value: pupil.id } }, pupils: { [pupil.id]: { at, value: tidyName(pupil.name) } } }));
}

/** A name that has worked here before goes on where it stopped. */
export function beginAs(set: OpenedSet, name: string): void {
  const record = workStore.read(set.id);
  const known = pupilsOf(record).find((pupil) => pupil.name.localeCompare(tidyName(name), undefined, { sensitivity: 'accent' }) === 0);
  let id = randomId(3);
  while (record && field(record.pupils, id)) id = randomId(3);
  namePupil(set, known ?? { id, name });
}

const keyOf = (pupil: Pupil, task: HomeworkTask): string => `${pupil.id}/${markKey(task)}`;

function eventsOf(record: WorkRecord | undefined, pupil: Pupil, task: HomeworkTask): Record<WorkEvent, boolean> {
  const key = keyOf(pupil, task);
  const has = (event: WorkEvent): boolean => field(record?.events ?? {}, `${key}/${event}`) !== undefined;
  return { slipped: has('slipped'), shown: has('shown'), solved: has('solved') };
}

export function isFinished(record: WorkRecord | undefined, pupil: Pupil, task: HomeworkTask): boolean {
  const { shown, solved } = eventsOf(record, pupil, task);
  return shown || solved;
}

export function markOf(record: WorkRecord | undefined, pupil: Pupil, task: HomeworkTask): Mark {
  const { slipped, shown, solved } = eventsOf(record, pupil, task);
  if (solved) return slipped || shown ? 'late' : 'first';
  return slipped || shown ? 'unsolved' : 'untried';
}

/** Once a task is solved or its solution was shown, playing it again changes nothing. */
export function noteEvent({ id }: HomeworkSet, pupil: Pupil, task: HomeworkTask, event: WorkEvent): void {
  const record = workStore.read(id);
  if (isFinished(record, pupil, task) || eventsOf(record, pupil, task)[event]) return;
  workStore.change(id, (at) => ({ events: { [`${keyOf(pupil, task)}/${event}`]: { at, value: true } } }));
}

/** The first open task after `index`, going round to the start. */
export function nextOpenTask({ tasks }: HomeworkSet, record: WorkRecord | undefined, pupil: Pupil, index = -1): number | undefined {
  const open = [...tasks.keys()].filter((at) => at !== index && !isFinished(record, pupil, tasks[at]!));
  return open.find((at) => at > index) ?? open[0];
}

export const resultOf = ({ id, tasks }: HomeworkSet, record: WorkRecord | undefined, pupil: Pupil): Result => ({
  setId: id,
  edition: editionOf(tasks),
  pupilId: pupil.id,
  name: pupil.name,
  marks: tasks.map((task) => markOf(record, pupil, task)),
});

export const countSolved = (marks: readonly (Mark | undefined)[]): number => marks.filter((mark) => mark === 'first' || mark === 'late').length;

/** The first word, and the first letter of each other: what leaves a device with parental controls. */
export const shortName = (name: string): string => name.split(' ').map((word, index) => (index === 0 ? word : `${[...word][0]}.`)).join(' ');
