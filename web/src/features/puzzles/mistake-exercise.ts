import { signal } from '@preact/signals';
import { Game } from '../../core/rules';
import { Exercise } from '../../shared/study/exercise';
import { secondTry } from '../../shared/study/second-try';
import type { Mistake } from './mistakes';

/** The engine's line, from the position of the mistake. */
export const betterLine = ({ saved, played, fault }: Mistake): Game => Game.from(saved.variant, played.before, fault.better.moves);

/** An exercise of one move, in which the engine judges any move that the review does not name. */
export class MistakeExercise extends Exercise {
  readonly engine = signal<'idle' | 'judging' | 'failed'>('idle');

  constructor(readonly mistake: Mistake) {
    super({ variant: mistake.saved.variant, fen: mistake.played.before, lines: [mistake.fault.better.moves.slice(0, 1)] });
  }

  override play(notation: string): void {
    // It is never aborted: the search is short, and Back finds the exercise as it was left.
    const { good } = secondTry(this.mistake.saved, this.mistake.fault, notation, new AbortController().signal);
    this.engine.value = typeof good === 'boolean' ? 'idle' : 'judging';
    if (typeof good === 'boolean') return super.play(notation);

    const before = this.game.peek();
    this.game.value = before.play(notation);
    this.stage.value = 'waiting';
    const conclude = (isGood: boolean): void => {
      this.engine.value = 'idle';
      if (isGood) return void (this.stage.value = 'solved');
      this.game.value = before;
      super.play(notation);
      // The board has shown the move already, and will not say so again.
      this.settled();
    };
    const giveBack = (): void => {
      this.engine.value = 'failed';
      this.game.value = before;
      this.stage.value = 'asking';
    };
    good.then(conclude, giveBack);
  }

  override settled(): void {
    if (this.engine.peek() !== 'judging') super.settled();
  }
}
