import { newId } from '../../core/storage/database';
import { loadGame } from '../../shared/saved-games/games';
import { saveThroughJournal } from '../../shared/saved-games/journal';
import type { ResultRecord } from '../../shared/saved-games/results';
import type { SavedGame } from '../../shared/saved-games/saved-game';

/** Saves the successive states of one game on behalf of one tab. */
export class Autosave {
  private readonly writer = newId();
  private revision: number;
  private inFlight = 0;

  constructor(private readonly base: SavedGame) {
    this.revision = base.revision;
  }

  /** Resolves to the id that the game was stored under, and rejects if storage is full or blocked. */
  async save(saved: SavedGame, result?: ResultRecord): Promise<string> {
    const game = { ...saved, writer: this.writer, revision: ++this.revision };
    this.inFlight++;
    try {
      return await saveThroughJournal({ game, baseWriter: this.base.writer, baseRevision: this.base.revision, result });
    } finally {
      this.inFlight--;
    }
  }

  /** The stored game, if another tab has played on in it. */
  async changedElsewhere(): Promise<SavedGame | undefined> {
    const revision = this.revision;
    if (this.inFlight > 0) return undefined;
    const stored = await loadGame(this.base.id).catch(() => 'blocked');
    if (typeof stored === 'string' || revision !== this.revision || stored.writer === this.writer) return undefined;
    return stored.writer === this.base.writer && stored.revision === this.base.revision ? undefined : stored;
  }
}
