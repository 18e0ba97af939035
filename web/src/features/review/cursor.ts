import { signal } from '@preact/signals';
import type { Fault, Review } from '../../core/engine';
import type { Game } from '../../core/rules';
import type { SavedGame } from '../../shared/saved-games/saved-game';
import { PAUSE_MS } from '../../shared/study/exercise';
import { secondTry } from '../../shared/study/second-try';
import { gameWith } from '../../shared/saved-games/stored-review';

/** A step away from the game, at one of its faults: a line being shown, or the player's second try. */
export type Variation =
  | { kind: 'better' | 'played'; fault: Fault }
  | { kind: 'retry'; fault: Fault; verdict?: 'judging' | 'good' | 'bad' | 'failed' };

interface View {
  /** The game itself, or the detour's moves. */
  game: Game;
  ply: number;
  variation?: Variation;
}

/** Where the player is in a reviewed game. */
export class ReviewCursor {
  readonly view;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private judging: AbortController | undefined;
  private playing = false;

  constructor(
    private readonly saved: SavedGame,
    private readonly game: Game,
    private readonly review: Review,
    ply: number,
  ) {
    this.view = signal<View>({ game, ply });
  }

  /** The fault that the board is on. */
  get fault(): Fault | undefined {
    const { ply, variation } = this.view.value;
    return variation?.fault ?? this.review.faults.find((fault) => fault.ply === ply - 1);
  }

  /** The place in the game itself. */
  get gamePly(): number {
    return this.fault ? this.fault.ply + 1 : this.view.value.ply;
  }

  goTo(ply: number): void {
    this.show({ game: this.game, ply });
  }

  /** Steps within a line that is being shown. Any other step returns to the game. */
  step(ply: number): void {
    const view = this.view.peek();
    if (view.variation && view.variation.kind !== 'retry' && ply >= view.variation.fault.ply) this.show({ ...view, ply });
    else this.goTo(ply);
  }

  playOut(fault: Fault, kind: 'better' | 'played'): void {
    this.show({ game: gameWith(this.saved, fault, kind), ply: fault.ply + Number(kind === 'played'), variation: { kind, fault } });
    this.playing = true;
    this.settled();
  }

  /** Call it when the board has shown a move in full. */
  settled(): void {
    const view = this.view.peek();
    clearTimeout(this.timer);
    if (this.playing && view.ply < view.game.moves.length) {
      this.timer = setTimeout(() => (this.view.value = { ...view, ply: view.ply + 1 }), 1.5 * PAUSE_MS);
    }
  }

  retry(fault: Fault): void {
    this.show({ game: this.game.upTo(fault.ply), ply: fault.ply, variation: { kind: 'retry', fault } });
  }

  attempt(fault: Fault, move: string): void {
    const judging = new AbortController();
    const { game, good } = secondTry(this.saved, fault, move, judging.signal);
    const say = (verdict: 'judging' | 'good' | 'bad' | 'failed'): void => this.show({ game, ply: fault.ply + 1, variation: { kind: 'retry', fault, verdict } });
    if (typeof good === 'boolean') return say(good ? 'good' : 'bad');
    say('judging');
    this.judging = judging;
    good.then(
      (isGood) => judging.signal.aborted || say(isGood ? 'good' : 'bad'),
      () => judging.signal.aborted || say('failed'),
    );
  }

  stop(): void {
    clearTimeout(this.timer);
    this.judging?.abort();
    this.playing = false;
  }

  private show(view: View): void {
    this.stop();
    this.view.value = view;
  }
}
