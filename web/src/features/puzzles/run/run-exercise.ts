import { signal } from '@preact/signals';
import { Exercise, PAUSE_MS } from '../../../shared/study/exercise';
import type { Puzzle } from '../puzzle';

/** A puzzle with one try: a wrong move is not taken back. */
export class RunExercise extends Exercise {
  /** The last move has been shown, and the next puzzle may come. */
  readonly finished = signal(false);
  private closed = false;

  constructor(readonly puzzle: Puzzle) {
    super(puzzle);
  }

  override settled(): void {
    const stage = this.stage.peek();
    if (stage === 'solved' || stage === 'wrong') setTimeout(() => (this.finished.value = true), stage === 'wrong' ? 1.5 * PAUSE_MS : PAUSE_MS / 2);
    else if (!this.closed) super.settled();
  }

  /** Leaves the board as it is, and takes no more moves. */
  close(): void {
    this.closed = true;
    this.stop();
    if (this.stage.peek() === 'asking') this.stage.value = 'waiting';
  }
}
