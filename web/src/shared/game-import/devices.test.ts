// The merge and the restore, on devices that play, rename, delete and exchange one game, with clocks that disagree.
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../core/random';
import { withCounted, withMark, withName, withoutGame, withReview, withSave, changed } from '../saved-games/changes';
import { emptyEntry, savedGames, type Entry } from '../saved-games/entry';
import { merge } from '../saved-games/merge';
import type { ResultRecord } from '../saved-games/result-record';
import { newSavedGame, startsWith, type SavedGame } from '../saved-games/saved-game';
import { countedResult, isStoredGame, versionKey } from '../saved-games/stored-game';
import { restored, restoreEffects, undeleted } from './restore';

const DAY = 86_400_000;
const LOST = { winner: 'black', reason: 'resignation' } as const;
let writers = 0;

/** The merge never reads a move, so any words will do. */
class Device {
  entry: Entry;
  /** The versions that this device's player has played on from, or deleted. */
  readonly given = new Set<string>();

  constructor(
    private clock = 100 * DAY,
    from?: Device,
  ) {
    const game = newSavedGame({ id: 'g', variant: 'turkish', startFen: '', writer: 'first', createdAt: 1, updatedAt: 1 });
    this.entry = from?.entry ?? withSave(emptyEntry('g'), { game, baseWriter: '', baseRevision: 0 });
  }

  get now(): number {
    return ++this.clock;
  }

  get games(): SavedGame[] {
    return savedGames(this.entry);
  }

  get lines(): string[] {
    return this.games.map(({ moves, result }) => moves.join('') + (result ? '#' : '')).sort();
  }

  save(fields: Partial<SavedGame>, base = this.games[0]!): this {
    const game = { ...base, ...fields, writer: `w${++writers}`, revision: base.revision + 1, updatedAt: this.now };
    game.fen = game.moves.join('');
    const result: ResultRecord | undefined = game.result && { format: 1, id: game.id, endedAt: game.updatedAt, variant: 'turkish', opponent: 'computer', color: 'white', outcome: 'loss', plies: game.moves.length, longestCapture: 0, assisted: game.usedUndo };
    this.entry = withSave(this.entry, { game, baseWriter: base.writer, baseRevision: base.revision, result });
    return this;
  }

  play(moves: string, base = this.games[0]!): this {
    return this.save({ moves: [...base.moves, ...moves], undone: [] }, base);
  }

  undo(base = this.games[0]!): this {
    return this.save({ moves: base.moves.slice(0, -1), undone: [...base.moves.slice(-1), ...base.undone], usedUndo: true }, base);
  }

  apply(change: (entry: Entry, now: number) => Entry): this {
    this.entry = change(this.entry, this.now);
    return this;
  }

  delete(id = 'g'): this {
    return this.apply((entry, now) => withoutGame(entry, id, now));
  }

  sync(other: Device): this {
    return this.apply((entry) => changed(entry, other.entry.record));
  }

  restore({ entry }: Pick<Device, 'entry'>): ReturnType<typeof restoreEffects> {
    const [before, file] = [this.entry, JSON.parse(JSON.stringify(entry))];
    return restoreEffects(before, (this.entry = restored(before, file, this.now)), file);
  }
}

/** Four devices, days apart by their clocks, after 30 random steps. `past` has every state that any of them was in. */
function history(seed: number): { devices: Device[]; past: Entry[]; pick: <T>(all: readonly T[]) => T } {
  const random = seededRandom(seed);
  const pick = <T>(all: readonly T[]): T => all[Math.floor(random() * all.length)]!;
  const devices = [100, 100, 3, 900].map((day) => new Device(day * DAY));
  const past: Entry[] = [];
  for (let step = 0; step < 30; step++) {
    const device = pick(devices);
    const game = pick(device.games) as SavedGame | undefined;
    const steps = [
      () => device.sync(pick(devices)),
      () => device.restore({ entry: pick([...past, device.entry]) }),
      () => device.apply((entry, now) => withName(entry, pick(['', 'a', 'b']), now)),
      () => device.apply((entry, now) => withMark(entry, 'usedHint', now)),
      () => device.apply((entry, now) => withCounted(entry, random() < 0.5, now)),
      () => device.apply((entry) => changed(entry, { later: { [pick(['x', 'y'])]: pick([1, 2, 'z']) }, nameless: random() < 0.2 ? { black: true } : undefined } as object)),
    ];
    if (game) steps.push(() => device.delete(game.id), () => device.apply((entry, now) => withReview(entry, game.id, step, now)));
    if (game && !game.result) steps.push(() => device.undo(game), () => device.save({ result: LOST }, game), ...[...'aabbcc'].map((move) => () => device.play(move, game)));
    const before = device.entry.record;
    const chosen = Math.floor(random() * steps.length);
    steps[chosen]!();
    // Only the player's own steps, from the seventh on, may give a version up.
    const kept = device.entry.record.versions.map(versionKey);
    if (chosen >= 6) for (const version of before.versions) if (!kept.includes(versionKey(version))) device.given.add(versionKey(version));
    past.push(device.entry);
  }
  return { devices, past, pick };
}

const SEEDS = Array.from({ length: 150 }, (_, seed) => seed);

describe('over seeded histories', () => {
  test('the merge is commutative, associative and idempotent', () => {
    for (const seed of SEEDS) {
      const { past, pick } = history(seed);
      for (let round = 0; round < 8; round++) {
        const [a, b, c] = [pick(past).record, pick(past).record, pick(past).record];
        const both = merge(a, b);
        expect(both, `seed ${seed}`).toEqual(merge(b, a));
        expect(merge(both, c), `seed ${seed}`).toEqual(merge(a, merge(b, c)));
        expect([merge(a, a), merge(both, b)], `seed ${seed}`).toEqual([a, both]);
        expect(isStoredGame(JSON.parse(JSON.stringify(both)))).toBe(true);
      }
    }
  });

  test('it loses no version but those that a player gave up, and no mark, result or unknown field', () => {
    for (const seed of SEEDS) {
      const { devices, past } = history(seed);
      const all = devices.map(({ entry }) => entry.record).reduce(merge);
      const accounted = [...all.versions.map(versionKey), ...devices.flatMap(({ given }) => [...given])];
      for (const { record } of past) {
        expect(accounted, `seed ${seed}`).toEqual(expect.arrayContaining(record.versions.map(versionKey)));
        expect(Object.keys(all.marks)).toEqual(expect.arrayContaining(Object.keys(record.marks)));
        expect(Object.keys(all.later ?? {})).toEqual(expect.arrayContaining(Object.keys(record.later ?? {})));
        if (record.result) expect(all.result!.endedAt).toBeLessThanOrEqual(record.result.endedAt);
      }
    }
  });

  test('a restore leaves every game of either side within reach, and a second one changes nothing', () => {
    for (const seed of SEEDS) {
      const { devices, past, pick } = history(seed);
      const [device, backup] = [pick(devices), { entry: pick(past) }];
      const [wanted, counted] = [[...device.games, ...savedGames(backup.entry)], countedResult(device.entry.record)];
      device.restore(backup);
      for (const { moves, undone, result } of wanted) {
        const holds = (game: SavedGame) => startsWith([...game.moves, ...game.undone], [...moves, ...undone]) && (!result || game.result);
        expect(device.games.some(holds), `seed ${seed}`).toBe(true);
      }
      if (counted) expect(countedResult(device.entry.record)).toBeDefined();
      const once = device.entry;
      expect(device.restore(backup), `seed ${seed}`).toMatchObject({ games: 0, result: false, diverged: false, undeleted: false });
      expect(device.entry, `seed ${seed}`).toEqual(once);
    }
  });

  test('devices that have all heard from each other list the same games', () => {
    for (const seed of SEEDS) {
      const { devices } = history(seed);
      for (const device of [...devices, ...devices]) for (const other of devices) device.sync(other);
      for (const device of devices) expect([device.lines, device.games[0]?.name], `seed ${seed}`).toEqual([devices[0]!.lines, devices[0]!.games[0]?.name]);
    }
  });
});

function twoDevices(): [Device, Device] {
  const a = new Device().play('ab');
  return [a, new Device(2 * DAY, a)];
}

test('a resignation on one device and a move on another are both kept, and the result counts once', () => {
  const [a, b] = twoDevices();
  b.save({ result: LOST });
  a.play('c');
  expect(b.restore(a)).toMatchObject({ games: 1, diverged: true, result: false });
  expect(b.games).toMatchObject([{ id: 'g', result: LOST }, { id: 'g~2', moves: [...'abc'] }]);
  expect(countedResult(b.entry.record)).toMatchObject({ outcome: 'loss', plies: 2 });
});

test('different moves converge to one marked pair, whose addresses keep to their lines', () => {
  const [a, b] = twoDevices();
  a.play('x');
  b.play('y');
  for (let times = 0; times < 2; times++) {
    b.restore(a);
    a.restore(b);
  }
  expect([a.lines, b.lines]).toEqual([['abx', 'aby'], ['abx', 'aby']]);
  expect(a.games.map(({ version }) => version)).toEqual([{ number: 1, of: 2 }, { number: 2, of: 2 }]);
  expect(a.play('z').games.map(({ id, fen }) => [id, fen])).toEqual([['g', 'abxz'], ['g~2', 'aby']]);
  expect(a.delete().games).toMatchObject([{ id: 'g~2', fen: 'aby', version: undefined }]);
});

test('later play replaces earlier play, an undo too, whatever the clocks say', () => {
  const [a, b] = twoDevices();
  expect(a.sync(b.undo().play('z')).lines).toEqual(['az']);
});

test('moves that wait for Redo on one device outlast other play on another', () => {
  const [a, b] = twoDevices();
  a.play('c').undo().restore(b.play('x'));
  expect(a.games.map(({ fen, undone }) => [fen, undone])).toEqual([['ab', ['c']], ['abx', []]]);
});

test('the opponent’s backup does not make their takeback one’s own help', () => {
  const [a, b] = twoDevices();
  a.save({ result: LOST });
  const { record } = b.save({ result: LOST, usedUndo: true }).entry;
  a.restore({ entry: { ...b.entry, record: { ...record, result: { ...record.result, color: 'black' } } } });
  expect([a.games[0].allowedUndo, a.games[0].usedUndo, countedResult(a.entry.record).assisted]).toEqual([true, false, false]);
});

test('a rename travels both ways, and a restore clears no mark', () => {
  const [a, b] = twoDevices();
  a.apply((entry, now) => withName(entry, 'First', now));
  expect(b.restore(a).games).toBe(1);
  b.apply((entry, now) => withName(entry, 'Second', now)).play('cd');
  a.undo().restore(b);
  expect(a.games).toMatchObject([{ name: 'Second', usedUndo: true, fen: 'abcd' }]);
});

test('a game that was deleted by mistake comes back from a backup, and says so', () => {
  const [a, backup] = twoDevices();
  expect(a.delete().sync(backup).lines).toEqual([]);
  expect(a.restore(backup)).toMatchObject({ games: 1, undeleted: true });
  expect(a.lines).toEqual(['ab']);
});

test('a backup deletes nothing, and a deletion spares moves that it had not seen', () => {
  const [a, b] = twoDevices();
  expect(a.restore(b.delete()).games).toBe(0);
  expect(a.lines).toEqual(['ab']);
  const [c, d] = twoDevices();
  expect(c.delete().sync(d.play('c')).lines).toEqual(['abc']);
});

test('undoing a deletion brings back the game with its view and its review, and only that version', () => {
  const [a, b] = twoDevices();
  a.save({ moves: [...'abx'], orientation: 'black' }).apply((entry, now) => withReview(entry, 'g', 'review', now)).restore(b.play('y'));
  const before = a.entry;
  a.delete().delete('g~2').apply((entry) => undeleted(entry, before, 'g'));
  expect(a.games).toMatchObject([{ id: 'g', fen: 'abx', orientation: 'black', review: 'review' }]);
});

test('a reset stays through a restore, which names what it left out', () => {
  const a = new Device().save({ result: LOST });
  const backup = new Device(DAY, a);
  expect(a.apply((entry, now) => withCounted(entry, false, now)).restore(backup)).toMatchObject({ result: false, uncounted: true });
  expect(countedResult(a.entry.record)).toBeUndefined();
});

test('help before the end counts, even if the tab that ended the game did not know of it; help after it does not', () => {
  const [a, b] = twoDevices();
  const opened = a.games[0];
  a.apply((entry, now) => withMark(entry, 'usedHint', now)).save({ result: LOST }, opened);
  b.save({ result: LOST }).apply((entry, now) => withMark(entry, 'usedHint', now));
  expect([a, b].map(({ entry }) => countedResult(entry.record)?.assisted)).toEqual([true, false]);
});

test('fields of a later release survive a save and a merge, and the view is no part of the record', () => {
  const [a, b] = twoDevices();
  a.save({ weather: 'rain', black: { level: 3, style: 'bold' }, orientation: 'black', partial: ['d4', 'd6'] } as object);
  expect(JSON.stringify(a.entry.record)).not.toMatch(/orientation|partial|faceToFace/);
  expect(b.sync(a).play('c').games).toMatchObject([{ weather: 'rain', black: { style: 'bold' }, orientation: 'white', partial: [] }]);
});
