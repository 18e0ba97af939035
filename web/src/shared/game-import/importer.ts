import { readPdn, type PdnEntry } from '../../core/pdn';
import { BATCH_SIZE, readBatches } from '../../core/storage/database';
import { fromPdn, ORIGINAL_EVENT } from '../game-pdn/convert';
import { changed } from '../saved-games/changes';
import { NAMED_AT_FIRST, recordId, savedGames, toEntry } from '../saved-games/entry';
import { NAMED_AT } from '../saved-games/format-1';
import { changeGames, readEntries, type Change } from '../saved-games/game-store';
import { isSummary, type SavedGame } from '../saved-games/saved-game';
import { exportDate, fingerprint, isExportOf } from './identity';
import { restored } from './restore';

type Read = Extract<PdnEntry, { kind: 'read' }>;

/** An imported game's id is this, its fingerprint, and its place among the twins in its file. */
const PREFIX = 'import-';

/** The games whose ids do not tell what they hold: those that were played, and those that release 1 imported. */
async function gamesWithoutFingerprint(): Promise<SavedGame[]> {
  const ids = new Set<string>();
  for await (const batch of readBatches('summaries')) {
    for (const { id } of batch.filter(isSummary)) if (!id.startsWith(PREFIX)) ids.add(recordId(id));
  }
  const [all, games] = [[...ids], [] as SavedGame[]];
  for (let first = 0; first < all.length; first += BATCH_SIZE) games.push(...(await readEntries(all.slice(first, first + BATCH_SIZE))).flatMap(savedGames));
  return games;
}

/** Adds the games of one file to the saved games, but for those that are there. Twins within the file are all kept. */
export class Importer {
  /** Each stands for one game of the file at most. */
  private readonly played: SavedGame[];
  /** Release 1's imports by their last position, until a game of the file ends in it too, and then by fingerprint. */
  private readonly unread = new Map<string, SavedGame[]>();
  private readonly earlier = new Map<string, string[]>();
  private readonly twins = new Map<string, number>();
  private changes: Change[] = [];

  /** `loadPdn` must have finished. */
  static async open(): Promise<Importer> {
    return new Importer(await gamesWithoutFingerprint());
  }

  constructor(stored: readonly SavedGame[]) {
    // The shortest first, so that a longer game is left for the export that only it can hold.
    this.played = stored.filter(({ pdn }) => !pdn).sort((a, b) => a.moves.length - b.moves.length || Number(!!a.result) - Number(!!b.result));
    for (const game of stored) if (game.pdn) append(this.unread, game.fen, game);
  }

  /** Queues a game, and returns the id that it has or will have. `name` is for one that has none. */
  add(read: Read, now: number, name = ''): string {
    const played = this.takePlayed(read);
    const id = played ?? this.idOf(read);
    const game = fromPdn(read, id, now);
    const isRenamed = read.game.tags.some(([tag]) => tag === ORIGINAL_EVENT);
    const entry = toEntry({ ...game, name: game.name || name }, isRenamed ? NAMED_AT.inFile : NAMED_AT_FIRST);
    const known = played ? {} : { name: entry.record.name };
    this.changes.push([recordId(id), (own) => (own.views.length > 0 ? changed(own, known) : restored(own, entry, now))]);
    return id;
  }

  get isFull(): boolean {
    return this.changes.length >= BATCH_SIZE;
  }

  /** Stores the games that are queued. */
  async store(): Promise<{ added: number; known: number }> {
    const outcomes = await changeGames(this.changes.splice(0));
    const added = outcomes.filter(({ before }) => before.views.length === 0).length;
    return { added, known: outcomes.length - added };
  }

  private takePlayed({ game }: Read): string | undefined {
    const date = exportDate(game);
    const index = date === undefined ? -1 : this.played.findIndex((played) => isExportOf(game, date, played));
    return index < 0 ? undefined : this.played.splice(index, 1)[0]?.id;
  }

  private idOf({ game, finalFen }: Read): string {
    for (const { id, pdn = '' } of this.unread.get(finalFen)?.splice(0) ?? []) {
      const [entry] = readPdn(pdn);
      if (entry?.kind === 'read') append(this.earlier, fingerprint(entry.game), id);
    }
    const print = fingerprint(game);
    const twins = this.twins.get(print) ?? 0;
    this.twins.set(print, twins + 1);
    return this.earlier.get(print)?.[twins] ?? `${PREFIX}${print}-${twins}`;
  }
}

function append<T>(lists: Map<string, T[]>, key: string, item: T): void {
  if (!lists.get(key)?.push(item)) lists.set(key, [item]);
}

/** Adds one game, and returns whether it is new. */
export async function importGame(read: Read, name: string): Promise<boolean> {
  const importer = await Importer.open();
  importer.add(read, Date.now(), name);
  return (await importer.store()).added > 0;
}
