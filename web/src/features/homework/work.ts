// What the pupils on this device have done on a set.
import { foldForSearch } from '../../core/i18n';
import { field } from '../../core/storage/join';
import { present, type WorkRecord } from './records';
import { PUPIL_ID_DIGITS, tidyName, type Mark, type Result } from './result-code';
import { workStore } from './store';
import { editionOf, markKey, randomId, type HomeworkSet, type HomeworkTask } from './task';

export type OpenedSet = HomeworkSet & { code: string };

/** `slipped`: a wrong move or a hint. */
export type WorkEvent = 'slipped' | 'shown' | 'solved';

export interface Pupil {
  id: string;
  name: string;
}

const PUPIL_ID = new RegExp(`^[\\da-f]{${PUPIL_ID_DIGITS}}$`);

export const pupilsOf = (record: WorkRecord | undefined): Pupil[] =>
  present(record?.pupils ?? {}).flatMap(([id, { name }]) => (PUPIL_ID.test(id) && tidyName(name) ? [{ id, name }] : []));

export function currentPupil(record: WorkRecord | undefined): Pupil | undefined {
  const pupils = pupilsOf(record);
  return pupils.find(({ id }) => id === record?.about.pupil?.value) ?? pupils[0];
}

/** Lists the set under Homework, in the edition that was opened last. */
export function keepSet({ id, code }: OpenedSet): void {
  if (workStore.read(id)?.about.code?.value !== code) workStore.change(id, (at) => ({ about: { code: { at, value: code } } }));
}

/** Makes them the one who is working, under this name. */
export function choosePupil({ id, code }: OpenedSet, pupil: Pupil): void {
  workStore.change(id, (at, { pupils }) => {
    const [known, name] = [field(pupils, pupil.id)?.value, tidyName(pupil.name)];
    const about = { code: { at, value: code }, pupil: { at, value: pupil.id } };
    return known?.name === name ? { about } : { about, pupils: { [pupil.id]: { at, value: { name, revision: known ? known.revision + 1 : 0 } } } };
  });
}

/** Names a new pupil, or corrects the name of the one with this `id`. If another pupil here has the name, it only returns that one. */
export function namePupil(set: OpenedSet, name: string, id = randomId(PUPIL_ID_DIGITS)): Pupil | undefined {
  const namesake = pupilsOf(workStore.read(set.id)).find((other) => other.id !== id && foldForSearch(other.name) === foldForSearch(tidyName(name)));
  if (!namesake) choosePupil(set, { id, name });
  return namesake;
}

const keyOf = (pupil: Pupil, task: HomeworkTask): string => `${pupil.id}/${markKey(task)}`;

/** Those of the first way through the task. Sync may bring later ones, from a device that did not know of it. */
function eventsOf(record: WorkRecord | undefined, pupil: Pupil, task: HomeworkTask): Record<WorkEvent, boolean> {
  const [keys, prefix] = [Object.keys(record?.events ?? {}), keyOf(pupil, task)];
  const firstTime = (event: WorkEvent): number => Math.min(...keys.filter((key) => key.startsWith(`${prefix}/${event}/`)).map((key) => Number(key.split('/')[3])));
  const [slipped, shown, solved] = [firstTime('slipped'), firstTime('shown'), firstTime('solved')];
  const counts = (time: number): boolean => time < Infinity && time <= Math.min(shown, solved);
  return { slipped: counts(slipped), shown: counts(shown), solved: counts(solved) };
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
  workStore.change(id, (at) => ({ events: { [`${keyOf(pupil, task)}/${event}/${at}`]: { at, value: true } } }));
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
  revision: field(record?.pupils ?? {}, pupil.id)?.value.revision ?? 0,
  marks: tasks.map((task) => markOf(record, pupil, task)),
});

export const countSolved = (marks: readonly (Mark | undefined)[]): number => marks.filter((mark) => mark === 'first' || mark === 'late').length;

/** The first word, and the first letter of each other: what leaves a device with parental controls. */
export const shortName = (name: string): string => name.split(' ').map((word, index) => (index === 0 ? word : `${[...word][0]}.`)).join(' ');
