// Whole devices, with their real storage code, against a model of the server's store.
import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { beforeAll, beforeEach, describe, expect, test, vi } from 'vitest';
import { SYNC_ITEM_BYTES, type SyncItem, type SyncOutcome, type SyncStatus, type SyncWrite } from '../core/protocol/generated/wire';
import { seededRandom } from '../core/random';
import fixture from './sync-v1.fixture.json';

/** What `crates/server/src/store/sync.rs` does, with pages of three items. */
class Server {
  items = new Map<string, SyncItem>();
  latest = 0;
  quotaBytes = 20 << 20;
  /** The keys that were uploaded and downloaded. */
  traffic = { up: [] as string[], down: [] as string[] };
  /** Runs before and after each request is carried out. By throwing, it loses the request or its answer. */
  meanwhile = async (): Promise<void> => undefined;

  constructor(readonly copy = 'copy') {}

  get status(): SyncStatus {
    return { copy: this.copy, latest: this.latest, usedBytes: [...this.items.values()].reduce((sum, item) => sum + sizeOf(item), 0), quotaBytes: this.quotaBytes };
  }

  put(key: string, value: unknown): void {
    this.items.set(key, { key, seq: ++this.latest, value: JSON.stringify(value) });
  }

  value(key: string) {
    return JSON.parse(this.items.get(key)!.value);
  }

  private write({ key, base, value }: SyncWrite): SyncOutcome {
    const old = this.items.get(key);
    this.traffic.up.push(key);
    if (Buffer.byteLength(value) > SYNC_ITEM_BYTES) return { type: 'tooLarge' };
    if (old?.value === value) return { type: 'stored', seq: old.seq };
    if ((old?.seq ?? 0) !== base) return { type: 'conflict' };
    if (this.status.usedBytes - (old ? sizeOf(old) : 0) + sizeOf({ key, value }) > this.quotaBytes) return { type: 'full' };
    this.items.set(key, { key, seq: ++this.latest, value });
    return { type: 'stored', seq: this.latest };
  }

  private async answer<T>(work: () => T): Promise<T> {
    await this.meanwhile();
    const answer = work();
    await this.meanwhile();
    return answer;
  }

  download = (after: number) =>
    this.answer(() => {
      const items = [...this.items.values()].filter(({ seq }) => seq > after).sort((a, b) => a.seq - b.seq);
      this.traffic.down.push(...items.slice(0, 3).map(({ key }) => key));
      return { items: items.slice(0, 3), more: items.length > 3, status: this.status };
    });

  upload = (items: SyncWrite[]) => this.answer(() => ({ outcomes: items.map((item) => this.write(item)), status: this.status }));
}

const sizeOf = ({ key, value }: Pick<SyncItem, 'key' | 'value'>): number => Buffer.byteLength(key + value) + 64;

async function loadApp() {
  vi.resetModules();
  return {
    ...(await import('./sync-collections')),
    ...(await import('../features/online/sync/syncer')),
    ...(await import('../features/online/sync/ledger')),
    ...(await import('../features/analysis/drafts')),
    ...(await import('../features/analysis/synced-drafts')),
    ...(await import('../features/lessons/progress')),
    ...(await import('../features/drills/progress')),
    ...(await import('../features/puzzles/practice')),
    ...(await import('../features/puzzles/progress')),
    ...(await import('../features/puzzles/record')),
    ...(await import('../shared/saved-games/games')),
    ...(await import('../shared/saved-games/journal')),
    ...(await import('../shared/saved-games/results')),
    ...(await import('../shared/saved-games/saved-game')),
    ...(await import('../core/preferences/store')),
    ...(await import('../core/storage/database')),
  };
}
type App = Awaited<ReturnType<typeof loadApp>>;

const DAY = 86_400_000;
let server: Server;
let current: Device | undefined;
let ticks = 0;

class Device {
  app!: App;
  local: Record<string, string> = {};
  storageIsFull = false;
  private readonly databases = new IDBFactory();
  private syncer!: InstanceType<App['Syncer']>;

  constructor(readonly clock: number) {}

  /** The globals are this device's while `work` runs. */
  async run<T>(work: (app: App) => T | Promise<T>): Promise<T> {
    const before = current;
    this.enter();
    try {
      return await work(this.app);
    } finally {
      before?.enter();
      current = before;
    }
  }

  private enter(): void {
    current = devices.find((device) => device === this);
    Object.assign(globalThis, { localStorage: this.local, indexedDB: this.databases });
  }

  async wipe(): Promise<void> {
    const setItem = (key: string, value: string): void => {
      if (this.storageIsFull) throw new Error('QuotaExceededError');
      this.local[key] = value;
    };
    this.local = Object.create({ getItem: (key: string) => this.local[key] ?? null, setItem, removeItem: (key: string) => delete this.local[key] });
    // The puzzles keep a spare copy in memory, which is used only while storage has none.
    this.local['dama.puzzles'] = '{}';
    this.storageIsFull = false;
    await this.run(({ withDatabase }) => withDatabase((db) => Promise.all([...db.objectStoreNames].map((name) => db.clear(name)))));
    this.reload();
  }

  reload(collections = this.app.syncCollections): void {
    this.syncer = new this.app.Syncer(collections, server);
  }

  sync = (download = true) => this.run(() => this.syncer.round(download));
  waiting = () => this.run(() => this.syncer.countWaiting());
  problems = async () => Object.fromEntries(Object.entries(await this.run((app) => app.countProblems())).filter(([, count]) => count > 0));
  games = () => this.run(async (app) => (await app.listGames()).games);
  drafts = () => this.run((app) => app.listDrafts());

  /** The merge never reads a move, so any words will do. The position is all of them. */
  play(id: string, move: string, ends = false): Promise<unknown> {
    return this.run(async (app) => {
      const stored = await app.loadGame(id);
      const base = typeof stored === 'string' ? app.newSavedGame({ id, variant: 'turkish', startFen: '' }) : stored;
      const moves = [...base.moves, move];
      const game = { ...base, moves, fen: moves.join(' '), writer: `w${++ticks}`, revision: base.revision + 1, updatedAt: Date.now(), result: ends ? ({ winner: 'white', reason: 'resignation' } as const) : undefined };
      const result = { format: 2, id, endedAt: game.updatedAt, variant: 'turkish', opponent: 'computer', color: 'white', outcome: 'win', plies: moves.length, longestCapture: 0, assisted: false } as const;
      return app.saveThroughJournal({ game, baseWriter: base.writer, baseRevision: base.revision, result: ends ? result : undefined });
    });
  }

  analyse(source: string, move: string): Promise<void> {
    return this.run((app) => app.keepDraft({ version: 2, source, pdn: `${app.findDraft(source)?.pdn ?? ''} ${move}`.trim(), branches: [], usedAt: Date.now() }));
  }

  /** The app looks at the drafts seconds after a change. One that was begun anew before that would count as edited. */
  deleteDraft(source: string): Promise<unknown> {
    return this.run(async (app) => {
      app.deleteDraft(app.findDraft(source)!);
      return app.syncedDrafts.read(await app.syncedDrafts.ids());
    });
  }

  /** All that the player can see of what syncs. */
  async seen() {
    return {
      games: (await this.games()).map(({ id, name, fen }) => [id.replace(/~.*/, ''), name, fen].join(':')).sort(),
      drafts: (await this.drafts()).map(({ source, pdn }) => `${source}:${pdn}`).sort(),
      ...(await this.run(async (app) => ({ results: await app.listResults(), puzzles: app.readProgress(), practice: app.readPractice('dameo'), lessons: app.finishedLessons() }))),
      settings: JSON.parse(this.local['dama.settings'] ?? '{}'),
    };
  }
}

// Their clocks are days apart.
const devices = [20_800, 20_700, 20_900].map((day) => new Device(day * DAY));
const [phone, tablet, laptop] = devices as [Device, Device, Device];

async function startAfresh(): Promise<void> {
  server = new Server();
  for (const device of devices) await device.wipe();
}

async function syncAll(): Promise<void> {
  for (const device of [...devices, ...devices, ...devices]) await device.sync();
}

beforeAll(async () => {
  vi.stubGlobal('BroadcastChannel', class extends EventTarget { postMessage(): void {} });
  vi.stubGlobal('StorageEvent', Event);
  vi.stubGlobal('dispatchEvent', () => true);
  vi.spyOn(Date, 'now').mockImplementation(() => (current?.clock ?? 0) + ++ticks);
  for (const device of devices) device.app = await loadApp();
});
beforeEach(startAfresh);

/** Random work and rounds, with requests and answers that are lost, and other work in the middle of a round. */
async function history(seed: number) {
  const random = seededRandom(seed);
  const pick = <T>(all: readonly T[]): T => all[Math.floor(random() * all.length)]!;
  const made = { moves: new Set<string>(), deleted: new Set<string>(), lines: new Set<string>(), puzzles: new Set<string>(), lessons: new Set<string>(), ended: new Set<string>() };
  const syncing = new Set<Device>();
  const addTo = (names: Set<string>): string => [...names.add(`n${names.size}`)].at(-1)!;
  const giveUp = (line: string): void => {
    made.lines.add(line);
    for (const move of line.split(' ')) made.deleted.add(move);
  };

  async function step(device: Device): Promise<void> {
    const game = pick(await device.games());
    const draft = pick(await device.drafts());
    const sync = async (): Promise<void> => {
      if (syncing.has(device)) return;
      syncing.add(device);
      await device.sync(random() < 0.5).catch((error: Error) => expect(error.message).toBe('offline'));
      syncing.delete(device);
    };
    const playOn = (): Promise<unknown> => {
      const [id, ends] = [game && !game.result ? game.id : `g${made.moves.size}`, random() < 0.15];
      if (ends) made.ended.add(id.replace(/~.*/, ''));
      return device.play(id, addTo(made.moves), ends);
    };
    const analyse = (): Promise<void> => device.analyse(draft?.source ?? 'draft', addTo(made.moves));
    await pick([
      sync, sync, sync, sync, playOn, playOn, playOn, analyse, analyse, analyse,
      () => game && device.run((app) => app.annotateGame(game.id, { name: pick(['a', 'b', 'c']) })),
      () => game && device.run((app) => (giveUp(game.fen), app.deleteGame(game.id))),
      () => draft && (giveUp(draft.pdn), device.deleteDraft(draft.source)),
      () => device.run((app) => app.recordTry({ variant: 'dameo', id: addTo(made.puzzles), rating: 1000 }, random() < 0.5)),
      () => device.run((app) => app.recordRepeat('dameo', 'mistakes', pick(['a', 'b']), random() < 0.5)),
      () => device.run((app) => app.finishLessons([addTo(made.lessons)])),
      () => device.run((app) => app.changeSettings(pick([{ wood: pick(['oak', 'olive'] as const) }, { muted: random() < 0.5 }]))),
      () => syncing.has(device) || device.reload(),
    ])();
  }

  server.meanwhile = async () => {
    if (random() < 0.2) await step(pick(devices));
    if (random() < 0.08) throw new Error('offline');
  };
  for (let count = 0; count < 70; count++) await step(pick(devices));
  server.meanwhile = async () => undefined;
  return made;
}

test.each(Array.from({ length: 12 }, (_, seed) => seed))('history %i converges, loses nothing, and brings nothing deleted back', async (seed) => {
  const made = await history(seed);
  await syncAll();
  const seen = await phone.seen();
  for (const device of devices) expect([await device.seen(), await device.waiting(), await device.problems()]).toEqual([seen, 0, {}]);

  const lines = [...seen.games, ...seen.drafts].map((entry) => entry.split(':').at(-1)!);
  const kept = new Set(lines.flatMap((line) => line.split(' ')));
  expect([...made.moves].filter((move) => !kept.has(move) && !made.deleted.has(move))).toEqual([]);
  expect(lines.filter((line) => made.lines.has(line))).toEqual([]);
  expect([new Set(seen.results.map(({ id }) => id)), new Set(seen.puzzles.dameo.tried), new Set(seen.lessons)]).toEqual([made.ended, made.puzzles, made.lessons]);

  server.traffic = { up: [], down: [] };
  await syncAll();
  expect(server.traffic).toEqual({ up: [], down: [] });
  // The server's copy is enough for a new device.
  await laptop.wipe();
  await laptop.sync();
  expect(await laptop.seen()).toEqual(seen);
});

describe('games', () => {
  test('a move reads and sends its own game alone, and does not come back', async () => {
    for (let number = 0; number < 150; number++) await phone.play(`g${number}`, 'a');
    const games = phone.app.syncCollections.at(-1)!;
    const read = vi.fn(games.read);
    phone.reload([{ ...games, read }]);
    await phone.sync();
    expect(server.items.size).toBe(150);

    [server.traffic, read.mock.calls.length] = [{ up: [], down: [] }, 0];
    await phone.play('g7', 'b');
    expect(await phone.waiting()).toBe(1);
    await phone.sync();
    expect([server.traffic, read.mock.calls]).toEqual([{ up: ['game/g7'], down: [] }, [[['g7']]]]);
    expect(await phone.sync(false)).toBe(false);
  });

  test('a reset of the statistics travels', async () => {
    await phone.play('g', 'a', true);
    await syncAll();
    expect((await tablet.seen()).results).toHaveLength(1);
    await tablet.run((app) => app.clearResults());
    await syncAll();
    expect(await phone.seen()).toMatchObject({ games: ['g::a'], results: [] });
  });

  test('a full copy costs no further uploads, and takes what waited once a deletion makes room', async () => {
    await phone.play('old', 'x'.repeat(3000));
    await phone.sync();
    server.quotaBytes = server.status.usedBytes + 100;
    await phone.play('new', 'a');
    await phone.sync();
    expect([await phone.problems(), await phone.waiting()]).toEqual([{ full: 1 }, 0]);
    server.traffic.up = [];
    await phone.sync();
    expect(server.traffic.up).toEqual([]);

    await phone.run((app) => app.deleteGame('old'));
    await phone.sync();
    await tablet.sync();
    expect([await phone.problems(), (await tablet.seen()).games]).toEqual([{}, ['new::a']]);
  });

  test('one that is too large, damaged or has an impossible id stays behind, and holds up no other', async () => {
    for (const id of ['broken', 'fine', 'new\nline']) await phone.play(id, 'a');
    await phone.play('huge', 'x'.repeat(SYNC_ITEM_BYTES));
    await phone.run((app) => app.withDatabase((db) => db.put('games', { id: 'broken', versions: 7 })));
    await phone.sync();
    expect([await phone.problems(), server.traffic.up]).toEqual([{ tooLarge: 1, damagedHere: 2 }, ['game/fine']]);
    await phone.run((app) => app.deleteGame('huge'));
    await phone.sync();
    expect(await phone.problems()).toEqual({ damagedHere: 2 });
  });

  test.each([0, 5])('a server that was put back to a backup, and has taken %i writes since, gets everything again', async (writes) => {
    await phone.play('g', 'a');
    await phone.sync();
    const backup = { items: new Map(server.items), latest: server.latest };
    await phone.play('h', 'a');
    await phone.play('g', 'b');
    await phone.sync();
    Object.assign(server, backup);
    for (let number = 0; number < writes; number++) await tablet.play(`t${number}`, 'a');
    await tablet.sync();
    await phone.play('g', 'c');
    await syncAll();
    const { games } = await phone.seen();
    expect([games.length, games.slice(0, 2), (await laptop.seen()).games]).toEqual([2 + writes, ['g::a b c', 'h::a'], games]);
  });

  test('a new copy gets everything', async () => {
    await phone.play('g', 'a');
    await phone.analyse('draft', 'a');
    await phone.sync();
    server = new Server('another');
    phone.reload();
    await phone.sync();
    expect([...server.items.keys()].map((key) => key.split('/')[0])).toEqual(['analysis', 'game']);
  });
});

describe('what this release cannot read', () => {
  test('is reported, and never overwritten', async () => {
    const items = { 'game/later': { format: 3 }, 'openings/all': { format: 1 }, 'game/broken': { format: 2, id: 'broken' }, 'lessons/all': [], 'puzzles/frisian': { format: 2 } };
    for (const [key, value] of Object.entries(items)) server.put(key, value);
    for (const id of ['later', 'broken', 'fine']) await phone.play(id, 'a');
    await phone.run((app) => app.finishLessons(['a']));
    await phone.sync();
    expect([await phone.problems(), server.traffic.up, (await phone.games()).length]).toEqual([{ newer: 2, damaged: 3 }, ['game/fine'], 3]);
  });

  test('is merged after an update, with no second download', async () => {
    await tablet.run((app) => app.finishLessons(['a']));
    await tablet.sync();
    phone.reload([]);
    await phone.sync();
    expect(await phone.problems()).toEqual({ newer: 1 });
    phone.reload();
    await phone.sync();
    expect([await phone.problems(), (await phone.seen()).lessons, server.traffic.down]).toEqual([{}, ['a'], ['lessons/all']]);
  });

  test('goes back to the server with the fields beside it', async () => {
    server.put('lessons/all', { format: 1, done: ['a'], stars: 3 });
    server.put('settings/all', { format: 1, values: { language: { at: 5, value: 'fy' }, music: { at: 5, value: 'on' } } });
    await phone.run((app) => app.finishLessons(['b']));
    await phone.sync();
    await phone.run((app) => app.changeSettings({ muted: true }));
    await phone.sync();
    expect(server.value('lessons/all')).toEqual({ format: 1, done: ['a', 'b'], stars: 3 });
    expect(server.value('settings/all').values).toMatchObject({ language: { at: 5, value: 'fy' }, music: { value: 'on' }, 'settings.muted': { value: true } });
  });
});

describe('analysis', () => {
  beforeEach(async () => {
    await phone.analyse('draft', 'a');
    await syncAll();
  });
  const lines = async (device: Device): Promise<string[]> => (await device.drafts()).map(({ pdn }) => pdn).sort();

  test('edits that cross are both kept, and one made after the other replaces it whatever the clocks say', async () => {
    await tablet.analyse('draft', 'b');
    await syncAll();
    expect(await lines(phone)).toEqual(['a b']);
    await phone.analyse('draft', 'x');
    await tablet.analyse('draft', 'y');
    await syncAll();
    expect(await lines(laptop)).toEqual(['a b x', 'a b y']);
  });

  test('one that is deleted does not come back as the copy that another device made of it meanwhile', async () => {
    await tablet.analyse('draft', 'x');
    await tablet.sync();
    await phone.analyse('draft', 'y');
    await phone.sync();
    expect(await lines(phone)).toEqual(['a x', 'a y']);
    await tablet.deleteDraft('draft');
    await syncAll();
    for (const device of devices) expect(await lines(device)).toEqual(['a y']);
  });

  test('looking at one sends nothing, and damage to one is no deletion', async () => {
    server.traffic.up = [];
    await tablet.run((app) => app.keepDraft({ ...app.findDraft('draft')!, branches: [0], usedAt: Date.now() }));
    phone.local['dama.analysis.draft'] = '{';
    await syncAll();
    expect([server.traffic.up, await phone.problems(), await lines(laptop)]).toEqual([[], { damagedHere: 1 }, ['a']]);
  });

  test('one that finds no room on a device waits, and is not taken for deleted', async () => {
    await phone.analyse('second', 'b');
    tablet.storageIsFull = true;
    await syncAll();
    expect([await tablet.problems(), await lines(tablet), await lines(laptop)]).toEqual([{ noRoom: 1 }, ['a'], ['a', 'b']]);
    tablet.storageIsFull = false;
    await tablet.sync();
    expect([await tablet.problems(), await lines(tablet)]).toEqual([{}, ['a', 'b']]);
  });
});

describe('settings and progress', () => {
  test('a device that joins takes the account’s settings and adds its others, and later changes win', async () => {
    await phone.run((app) => app.changeSettings({ wood: 'oak' }));
    await phone.sync();
    await laptop.run((app) => app.changeSettings({ wood: 'olive', muted: true }));
    await tablet.run((app) => app.changeSettings({ wood: 'olive' }));
    await syncAll();
    expect((await phone.seen()).settings).toEqual({ version: 1, wood: 'oak', muted: true });
    await tablet.run((app) => app.changeSettings({ wood: 'cherry' }));
    await syncAll();
    expect((await laptop.seen()).settings).toEqual({ version: 1, wood: 'cherry', muted: true });
  });

  test('progress that a device has lost is not taken from the account', async () => {
    await phone.run((app) => app.finishLessons(['a']));
    await phone.sync();
    phone.local['dama.lessons'] = 'damaged';
    await phone.run((app) => app.finishLessons(['b']));
    await phone.sync();
    expect(server.value('lessons/all').done).toEqual(['a', 'b']);
  });

  test('parental controls, log-ins and the server’s address travel in neither direction', async () => {
    const own = Object.fromEntries(['dama.parental', 'dama.parental.account', 'dama.parental.usage', 'dama.chat', 'dama.servers', 'dama.online.recovery'].map((key) => [key, '"secret"']));
    Object.assign(phone.local, own);
    const values = Object.fromEntries(Object.keys(own).flatMap((key) => [key, key.slice(5)].map((name) => [name, { at: 9e15, value: null }])));
    server.put('settings/all', { format: 1, values });
    for (const key of Object.keys(own)) server.put(key, { format: 1, text: 'null' });
    await phone.run((app) => app.changeSettings({ muted: true }));
    await phone.sync();
    expect(phone.local).toMatchObject(own);
    expect([server.traffic.up, JSON.stringify([...server.items])]).toEqual([['settings/all'], expect.not.stringContaining('secret')]);
  });
});

test('the drills that two devices passed add up', async () => {
  const drill = { course: 'dameo', name: 'race', grade: 'first' } as const;
  await phone.run((app) => [0, 1].forEach((start) => app.recordPass(drill, start, true)));
  await tablet.run((app) => [1, 2].forEach((start) => app.recordPass(drill, start, true)));
  for (const device of [phone, tablet, phone]) await device.sync();
  for (const device of [phone, tablet]) expect(await device.run((app) => app.standingIn(drill))).toEqual({ passed: true, clean: 3, mastered: true });
});

describe('format 1', () => {
  const expectWhole = async (device: Device): Promise<void> => {
    expect(await device.seen()).toMatchObject({ games: ['g:Pazar:a3-a4'], drafts: ['draft:1. e3-e4 *'], results: [{ id: 'g' }], puzzles: { dameo: { tried: ['p'] } }, lessons: ['dameo/line'], settings: { wood: 'oak' } });
    expect([await device.problems(), server.traffic.up]).toEqual([{}, []]);
  };
  beforeEach(() => {
    for (const item of fixture.server) server.items.set(item.key, item);
    server.latest = fixture.server.length;
  });

  test('of the server’s items opens whole', async () => {
    await phone.sync();
    await expectWhole(phone);
  });

  test('of a device’s storage, with database version 3, goes on where it was', async () => {
    Object.assign(phone.local, fixture.localStorage);
    await phone.run((app) => app.withDatabase((db) => Promise.all(Object.entries(fixture.database).flatMap(([name, rows]) => rows.map((row) => db.put(name, row))))));
    await phone.sync();
    await expectWhole(phone);
    expect(server.traffic.down).toEqual([]);
  });
});
