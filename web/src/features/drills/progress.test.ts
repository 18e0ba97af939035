import { beforeEach, expect, test, vi } from 'vitest';
import { seededRandom } from '../../core/random';
import { COURSES } from './course';
import fixture from './progress-v1.fixture.json';

const [offerKing, chaseMan, holdKingTwoMen] = [COURSES.turkish[0]!, COURSES.turkish[1]!, COURSES.turkish[2]!];

/** A page with a storage of its own. */
async function device(held?: unknown, isFull = false) {
  const stored = new Map(held ? [['dama.drills', JSON.stringify(held)]] : []);
  const setItem = (key: string, value: string): void => {
    if (isFull) throw new Error('full');
    stored.set(key, value);
  };
  vi.resetModules();
  vi.stubGlobal('localStorage', { getItem: (key: string) => stored.get(key) ?? null, setItem });
  return { stored, ...(await import('./progress')), ...(await import('./synced-drills')) };
}

beforeEach(() => void vi.unstubAllGlobals());

test('version 1 opens', async () => {
  const { standingIn, courseStanding, takeStart } = await device(fixture);
  expect([standingIn(offerKing), standingIn(chaseMan)]).toEqual([
    { passed: true, clean: 3, mastered: true },
    { passed: true, clean: 0, mastered: false },
  ]);
  expect(courseStanding('turkish')).toMatchObject({ passed: 2, mastered: 1, next: holdKingTwoMen });
  expect([takeStart(chaseMan), takeStart(chaseMan), takeStart(holdKingTwoMen)]).toEqual([2, 3, 0]);
});

test('mastery takes three different starts, each passed without help', async () => {
  const { recordPass, standingIn } = await device();
  for (const [start, clean] of [[0, true], [0, true], [1, false], [2, true]] as const) recordPass(offerKing, start, clean);
  expect(standingIn(offerKing)).toEqual({ passed: true, clean: 2, mastered: false });
  recordPass(offerKing, 3, true);
  expect(standingIn(offerKing).mastered).toBe(true);
});

test('neither the order of merging nor repeating it matters', async () => {
  const random = seededRandom(7);
  const below = (limit: number): number => Math.floor(random() * limit);
  const copy = () => ({ drills: { [`turkish/${below(2)}`]: { started: below(9), ...(below(2) && { passed: true, clean: { [below(5)]: true } }) } } });
  const merged = async (copies: unknown[]) => {
    const { mergeDrills, readDrills } = await device();
    copies.forEach(mergeDrills);
    return { drills: readDrills() };
  };
  for (let round = 0; round < 10; round++) {
    const [a, b, c] = [copy(), copy(), copy()];
    expect(await merged([await merged([c, b]), a, b])).toEqual(await merged([a, b, c]));
  }
});

test('damage takes nothing away, and what a later release has added is kept', async () => {
  const later = { version: 1, badges: 2, drills: { ...fixture.drills, 'dameo/later': { started: 1, stars: 2 } } };
  const { stored, mergeDrills, syncedDrills } = await device(later);
  for (const damaged of [null, { drills: 3 }, { drills: { 'turkish/chaseMan': { started: -1 }, 'dameo/race': [], 'dameo/kingMan': { passed: 'yes' } } }]) mergeDrills(damaged);
  expect(await syncedDrills.merge([{ id: 'all', value: {} }, { id: 'other', value: fixture }, { id: 'all', value: fixture }])).toEqual(['damaged', 'damaged', 'merged']);
  expect(JSON.parse(stored.get('dama.drills')!)).toEqual(later);
});

test('with storage full, the starts still change, and sync is told', async () => {
  const { takeStart, syncedDrills } = await device(undefined, true);
  expect([takeStart(offerKing), takeStart(offerKing)]).toEqual([0, 1]);
  expect(await syncedDrills.merge([{ id: 'all', value: fixture }])).toEqual(['noRoom']);
});
