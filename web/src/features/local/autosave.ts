import { newId } from '../../core/storage/database';
import { isSamePlay } from '../../shared/saved-games/entry';
import { loadGame } from '../../shared/saved-games/games';
import { saveThroughJournal } from '../../shared/saved-games/journal';
import type { ResultRecord } from '../../shared/saved-games/results';
import type { SavedGame } from '../../shared/saved-games/saved-game';

/** Saves the successive states of one game on behalf of one tab. */
export class Autosave {
  private readonly writer = newId();
  private last: SavedGame;
  private inFlight = 0;

  constructor(private readonly base: SavedGame) {
    this.last = base;
  }

  /** Resolves to the id that the game was stored under, and rejects if storage is full or blocked. */
  async save(saved: SavedGame, result?: ResultRecord): Promise<string> {
    const { writer, revision, updatedAt } = this.last;
    // Turning the board or entering half a capture changes the view, and makes no new version.
    const stamp = isSamePlay(saved, this.last) ? { writer, revision, updatedAt } : { writer: this.writer, revision: revision + 1 };
    this.last = { ...saved, ...stamp };
    this.inFlight++;
    try {
      return await saveThroughJournal({ game: this.last, baseWriter: this.base.writer, baseRevision: this.base.revision, result }, this.writer);
    } finally {
      this.inFlight--;
    }
  }

  /** The stored game, if another tab has played on in it. */
  async changedElsewhere(): Promise<SavedGame | undefined> {
    const { last } = this;
    if (this.inFlight > 0) return undefined;
    const stored = await loadGame(this.base.id).catch(() => 'blocked');
    if (typeof stored === 'string' || last !== this.last || stored.writer === this.writer) return undefined;
    return stored.writer === this.base.writer && stored.revision === this.base.revision ? undefined : stored;
  }
}
