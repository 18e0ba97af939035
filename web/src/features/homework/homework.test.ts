import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { seededRandom } from '../../core/random';
import { SYNC_ITEM_BYTES } from '../../core/protocol/generated/wire';
import { digest } from '../../core/storage/digest';
import { backUpHomework, restoreHomework } from './backup';
import { merge, type SetRecord } from './records';
import { LONGEST_NAME, writeResultCode, type Mark, type Result } from './result-code';
import { collect, MOST_CODES, removeRow, resultRows } from './results';
import { resultsAsCsv } from './results-csv';
import { writeSetCode } from './set-code';
import { createSet, moveTask, noteEdition, noteVerdict, readSet, removeTask, renameSet, saveTasks, verdictOn, type OwnSet } from './sets';
import { setStore, workStore } from './store';
import fixture from './stored-v1.fixture.json';
import { syncedSets, syncedWork } from './synced-homework';
import { editionOf, MOST_TASKS, type HomeworkTask } from './task';
import { DAMEO_SHOT, onDevice, SHOT, TASKS, TWO_KINGS, type Items } from './test-examples';
import { choosePupil, currentPupil, keepSet, namePupil, nextOpenTask, noteEvent, resultOf, shortName, type OpenedSet, type Pupil, type WorkEvent } from './work';

let id: string;
let device: Items;

beforeEach(() => {
  vi.useFakeTimers({ now: 1_800_000_000_000 });
  device = onDevice();
  id = createSet('Week 3');
  saveTasks(id, TASKS);
});
afterEach(() => void vi.useRealTimers());

const set = (): OwnSet => readSet(id)!;
const opened = (tasks = set().tasks): OpenedSet => ({ id, title: '', tasks, code: writeSetCode({ id, title: '', tasks })! });
const codeOf = (name: string, marks: Mark[], more: Partial<Result> = {}): string => writeResultCode({ setId: id, edition: editionOf(TASKS), pupilId: digest(name).slice(0, 7), name, revision: 0, marks, ...more });
const outcomes = (...codes: string[]): string[] => collect(codes.join('\n')).map(({ outcome }) => outcome);
const table = (): unknown[] => resultRows(set(), 'tr').map(({ name, marks }) => [name, ...marks]);
const backUp = (): unknown => JSON.parse(JSON.stringify(backUpHomework()));
const ALL_FIRST: Mark[] = ['first', 'first', 'first'];

function begin(name: string): Pupil {
  namePupil(opened(), name);
  return currentPupil(workStore.read(id))!;
}

describe('a set', () => {
  test('keeps its order through a move, an edit and an undone removal', () => {
    moveTask(id, DAMEO_SHOT, -1);
    moveTask(id, TWO_KINGS, -1);
    saveTasks(id, [{ ...TWO_KINGS, text: ' New\nwords ' }]);
    removeTask(id, DAMEO_SHOT);
    saveTasks(id, [DAMEO_SHOT], 1);
    expect(set().tasks).toEqual([{ ...TWO_KINGS, text: 'New words' }, DAMEO_SHOT, SHOT]);
  });

  test('refuses tasks past the limit, all or none', () => {
    const more = Array.from({ length: MOST_TASKS - 2 }, (_, at): HomeworkTask => ({ ...SHOT, fen: `B:WK${'abcdefgh'[at % 8]}${1 + (at >> 3)}:Ba7,b7`, lines: [['b7-c7']] }));
    expect([saveTasks(id, more), set().tasks.length]).toEqual([false, 3]);
    expect([saveTasks(id, more.slice(1)), set().tasks.length]).toEqual([true, MOST_TASKS]);
  });

  test('forgets a verdict when the solution changes, but not when the text does', () => {
    noteVerdict(id, SHOT, 'sound');
    expect([{ ...SHOT, text: '' }, { ...SHOT, lines: [['e6-e5']] }].map((task) => verdictOn(set(), task))).toEqual(['sound', undefined]);
  });

  test('leaves out a stored task that the rules refuse, and counts it', () => {
    saveTasks(id, [{ ...SHOT, lines: [['a1-a2']] }]);
    expect(set()).toMatchObject({ tasks: [TWO_KINGS, DAMEO_SHOT], damaged: 1 });
  });
});

describe('a pupil’s work', () => {
  const marks = (pupil: Pupil, tasks?: HomeworkTask[]): Mark[] => resultOf(opened(tasks), workStore.read(id), pupil).marks;

  test('is marked by the first way through each task', () => {
    const pupil = begin('Ayşe');
    for (const event of ['solved', 'slipped'] as const) noteEvent(opened(), pupil, TWO_KINGS, event);
    noteEvent(opened(), pupil, SHOT, 'slipped');
    expect([marks(pupil), nextOpenTask(opened(), workStore.read(id), pupil, 2)]).toEqual([['first', 'unsolved', 'untried'], 1]);
    noteEvent(opened(), pupil, SHOT, 'solved');
    for (const event of ['shown', 'solved'] as const) noteEvent(opened(), pupil, DAMEO_SHOT, event);
    expect([marks(pupil), nextOpenTask(opened(), workStore.read(id), pupil)]).toEqual([['first', 'late', 'unsolved'], undefined]);
  });

  test('is kept apart from another pupil’s, even if the second gives the first’s name', () => {
    const [first, second] = [begin('Ayşe'), begin('Ayşe K.')];
    noteEvent(opened(), first, SHOT, 'solved');
    const before = backUp();
    expect([namePupil(opened(), ' AYS\u0327E '), namePupil(opened(), 'Ayşe', second.id), backUp()]).toEqual([first, first, before]);
    choosePupil(opened(), first);
    expect([marks(currentPupil(workStore.read(id))!), marks(second)]).toEqual([['untried', 'first', 'untried'], ['untried', 'untried', 'untried']]);
  });

  test('follows its tasks into a new edition, unless the solution is another', () => {
    const pupil = begin('Ayşe');
    for (const task of [SHOT, TWO_KINGS]) noteEvent(opened(), pupil, task, 'solved');
    expect(marks(pupil, [{ ...SHOT, text: 'Other words' }, { ...TWO_KINGS, lines: [['h1-h6']] }])).toEqual(['first', 'untried']);
  });

  test('leaves a child’s device with a first name and initials', () => expect(shortName('Ayşe Nur Işık')).toBe('Ayşe N. I.'));
});

describe('the results', () => {
  test('have one row for a pupil who sends twice, in either order', () => {
    const [early, late] = [codeOf('Ayşe', ['first', 'unsolved', 'untried']), codeOf('Ayşe', ['first', 'late', 'first'])];
    expect([outcomes(late, late.toLowerCase()), outcomes(early, late)]).toEqual([['added'], ['updated', 'known']]);
    expect(resultRows(set(), 'tr').map(({ marks }) => marks)).toEqual([['first', 'late', 'first']]);
  });

  test.each([false, true])('have one row, with the latest name, for a pupil who corrects it (reversed: %s)', (reversed) => {
    const { id: pupilId } = begin('Ayse');
    const codes = ['Ayse', 'Ayşe', 'Ayşe Işık'].map((name) => {
      namePupil(opened(), name, pupilId);
      return writeResultCode(resultOf(opened(), workStore.read(id), currentPupil(workStore.read(id))!));
    });
    expect(outcomes(...(reversed ? codes.reverse() : codes))).toEqual(['added', 'updated', 'updated']);
    expect(table()).toEqual([['Ayşe Işık', 'untried', 'untried', 'untried']]);
  });

  test('keep two pupils of one name apart, and sort by the language', () => {
    collect([codeOf('Zeynep', ALL_FIRST), codeOf('Çağrı', ALL_FIRST), codeOf('Çağrı', ALL_FIRST, { pupilId: '0000002' })].join(' '));
    expect(resultRows(set(), 'tr').map(({ name, namesake }) => [name, namesake])).toEqual([['Çağrı', 1], ['Çağrı', 2], ['Zeynep', undefined]]);
  });

  test('of an earlier edition go under the right tasks', () => {
    noteEdition(set());
    removeTask(id, TWO_KINGS);
    moveTask(id, DAMEO_SHOT, -1);
    saveTasks(id, [{ ...TWO_KINGS, lines: [['h1-h6']] }]);
    expect(outcomes(codeOf('Ayşe', ['first', 'late', 'unsolved']), codeOf('Bram', ALL_FIRST, { edition: '12345' }))).toEqual(['added', 'unknownEdition']);
    expect(resultRows(set(), 'en')).toMatchObject([{ marks: ['unsolved', 'late', undefined], isEarlier: true }]);
  });

  test('go to their own set, or nowhere', () => {
    const other = createSet('Week 4');
    saveTasks(other, TASKS);
    expect(outcomes(codeOf('Ayşe', ALL_FIRST, { setId: other }), codeOf('Bram', ALL_FIRST, { setId: '0000000' }))).toEqual(['added', 'unknownSet']);
    expect([table().length, resultRows(readSet(other)!, 'en').length]).toEqual([0, 1]);
  });

  test('lose a removed row’s name, until that is undone', () => {
    const code = codeOf('Ayşe', ALL_FIRST);
    collect(code);
    const undo = removeRow(id, resultRows(set(), 'en')[0]!);
    expect([table(), JSON.stringify(device).includes(code)]).toEqual([[], false]);
    undo();
    expect(table()).toEqual([['Ayşe', ...ALL_FIRST]]);
  });

  test('stop at a limit that fits one item of sync', () => {
    const codes = Array.from({ length: MOST_CODES + 1 }, (_, at) => codeOf('𠮷'.repeat(LONGEST_NAME), ALL_FIRST, { pupilId: at.toString(16).padStart(7, '0') }));
    expect(outcomes(...codes).slice(-2)).toEqual(['added', 'full']);
    expect(JSON.stringify(setStore.read(id)).length).toBeLessThan(0.6 * SYNC_ITEM_BYTES);
  });

  test('make a CSV in which a name stays text', () => {
    collect(codeOf('=1+1;@x,"y"', ['first', 'late', 'unsolved']));
    const [header, row] = resultsAsCsv(resultRows(set(), 'en'), 3, 'tr').split('\r\n');
    expect([header, row]).toEqual(['\uFEFFPupil;Solved;Solved first time;Task 1;Task 2;Task 3;Edition', `"'=1+1;'@x,""y""";2;1;2;1;0;`]);
  });
});

describe('storage', () => {
  test('of format 1 opens', () => {
    onDevice();
    restoreHomework(fixture);
    id = Object.keys(fixture.sets)[0]!;
    expect(set()).toMatchObject({ title: 'Hafta 3', tasks: TASKS });
    expect([table(), verdictOn(set(), SHOT)]).toEqual([[['Ayşe', 'first', 'late', 'untried']], 'sound']);
    const record = workStore.read(id);
    expect(resultOf(opened(), record, currentPupil(record)!)).toMatchObject({ name: 'Ayşe', marks: ['first', 'late', 'untried'] });
    expect(backUp()).toEqual(fixture);
  });

  test('that is full keeps the change for this page, says so, and takes it with the next', () => {
    vi.spyOn(Object.getPrototypeOf(device), 'setItem').mockImplementationOnce(() => {
      throw new DOMException('', 'QuotaExceededError');
    });
    renameSet(id, 'Renamed');
    expect([set().title, setStore.hasUnsaved]).toEqual(['Renamed', true]);
    removeTask(id, SHOT);
    expect([JSON.stringify(device).includes('Renamed'), setStore.hasUnsaved]).toEqual([true, false]);
  });

  test('never overwrites a later format, keeps later fields, and refuses what is damaged', () => {
    const record = setStore.read(id)!;
    device['dama.homework.set.1111111'] = '{"format":2}';
    const damaged = JSON.parse(JSON.stringify(record).replace('"codes":{}', '"codes":{"constructor":{"at":1,"value":5}}'));
    expect([setStore.merge('1111111', record), setStore.merge(id, damaged), setStore.merge('../x', record)]).toEqual(['noRoom', 'damaged', 'damaged']);
    setStore.merge(id, { ...record, later: { a: { at: 5, value: 1 } } });
    renameSet(id, 'Renamed');
    expect(backUp()).toMatchObject({ sets: { 1111111: { format: 2 }, [id]: { later: { a: { value: 1 } } } } });
  });

  test('a restore brings a deleted set back in its order, deletes none, and changes nothing the second time', () => {
    moveTask(id, SHOT, -1);
    const [tasks, kept] = [set().tasks, backUp()];
    setStore.delete(id);
    const deleted = backUp();
    expect([readSet(id), JSON.stringify(deleted).includes(SHOT.fen)]).toEqual([undefined, false]);
    for (const backup of [kept, deleted]) {
      restoreHomework(backup);
      const once = backUp();
      restoreHomework(backup);
      expect([set().tasks, backUp()]).toEqual([tasks, once]);
    }
  });

  test.each(['device', 'backup'])('a restore keeps names and marks, though on the %s the work was removed and its link opened again', (where) => {
    const pupil = begin('Ayşe');
    for (const event of ['slipped', 'solved'] as const) noteEvent(opened(), pupil, SHOT, event);
    const [before, kept] = [{ ...device }, backUp()];
    workStore.delete(id);
    keepSet(opened());
    const backup = where === 'device' ? kept : backUp();
    if (where === 'backup') onDevice(before);
    restoreHomework(backup);
    const [record, once] = [workStore.read(id), backUp()];
    expect(resultOf(opened(), record, currentPupil(record)!)).toMatchObject({ name: 'Ayşe', marks: ['untried', 'late', 'untried'] });
    restoreHomework(backup);
    expect(backUp()).toEqual(once);
  });
});

describe('sync', () => {
  async function send(from: Items, to: Items): Promise<void> {
    for (const collection of [syncedSets, syncedWork]) {
      onDevice(from);
      const ids = await collection.ids();
      const values = await collection.read(ids);
      onDevice(to);
      expect(await collection.merge(ids.map((key, at) => ({ id: key, value: values[at] })))).toEqual(ids.map(() => 'merged'));
    }
  }

  test('adds up two devices’ changes, and carries deletions', async () => {
    const [pupil, other] = [begin('Ayşe'), {}];
    await send(device, other);
    removeTask(id, SHOT);
    noteEvent(opened(), pupil, TWO_KINGS, 'solved');
    onDevice(device);
    collect(codeOf('Bram', ALL_FIRST));
    noteEvent(opened(), pupil, DAMEO_SHOT, 'shown');
    await send(other, device);
    expect([table(), resultOf(opened(), workStore.read(id), pupil).marks]).toEqual([[['Bram', 'first', 'first']], ['first', 'unsolved']]);
    for (const store of [setStore, workStore]) store.delete(id);
    await send(other, device);
    await send(device, other);
    expect([readSet(id), workStore.read(id), other]).toEqual([undefined, undefined, { ...device }]);
  });

  test.each<[WorkEvent[], WorkEvent[], Mark]>([
    [['solved'], ['slipped', 'solved'], 'first'],
    [['solved'], ['slipped', 'shown'], 'first'],
    [['slipped', 'solved'], ['slipped'], 'late'],
    [['slipped', 'shown'], ['solved'], 'unsolved'],
    [['slipped'], ['solved'], 'late'],
  ])('counts only the first way through: %j here and then %j there make %s', async (here, there, mark) => {
    const pupil = begin('Ayşe');
    const other = { ...device };
    for (const event of here) noteEvent(opened(), pupil, SHOT, event);
    vi.advanceTimersByTime(1000);
    onDevice(other);
    for (const event of there) noteEvent(opened(), pupil, SHOT, event);
    await send(device, other);
    expect(resultOf(opened(), workStore.read(id), pupil).marks[1]).toBe(mark);
  });

  test('merges in any order and any number of times to the same record', () => {
    const random = seededRandom(7);
    const any = <T>(all: readonly T[]): T => all[Math.floor(random() * all.length)]!;
    const edits = [
      () => saveTasks(id, [{ ...any(TASKS), text: any(['a', 'b']) }]),
      () => removeTask(id, any(TASKS)),
      () => moveTask(id, any(TASKS), 1),
      () => renameSet(id, any(['x', 'y'])),
      () => collect(codeOf(any(['Ayşe', 'Bram']), ALL_FIRST)),
      () => setStore.delete(id),
    ];
    const edited = (): SetRecord => {
      onDevice({ ...device });
      for (let step = 0; step < 4; step++) {
        vi.setSystemTime(1_800_000_000_000 + Math.floor(random() * 8));
        any(edits)();
      }
      return setStore.readAny(id)!;
    };
    for (let round = 0; round < 100; round++) {
      const [a, b, c] = [edited(), edited(), edited()];
      expect([merge(a, b), merge(merge(a, b), c), merge(a, a)]).toEqual([merge(b, a), merge(a, merge(b, c)), a]);
    }
  });
});
