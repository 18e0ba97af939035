import { signal } from '@preact/signals';
import { Game, legalMoves, type Move, type Variant } from '../../core/rules';

/** A position to solve: a puzzle, or a step of a lesson. */
export interface Task {
  variant: Variant;
  fen: string;
  /** The accepted ways through, with both sides' moves, the best first. With none, any legal move is right. */
  lines: readonly (readonly string[])[];
}

export interface Miss {
  played: Move;
  accepted: Move[];
}

export type Stage = 'asking' | 'waiting' | 'wrong' | 'solved';

/** Time to take in one move before the board changes again. */
export const PAUSE_MS = 450;

/** Leads the player through a task: it makes the replies, and takes wrong moves back. */
export class Exercise {
  readonly game;
  readonly stage = signal<Stage>('asking');
  /** Whether the player's last try was a wrong one. */
  readonly missed = signal(false);
  /** The last wrong move, and the moves that were accepted in its place. */
  lastMiss: Miss | undefined;
  /** 1 shows the piece to move, and 2 the whole move. */
  readonly hints = signal(0);
  readonly revealing = signal(false);
  /** No wrong move, no hint and no look at the solution. */
  readonly clean = signal(true);
  private lines: Game[];
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor({ variant, fen, lines }: Task) {
    this.game = signal(Game.from(variant, fen));
    const accepted = lines.length > 0 ? lines : legalMoves(variant, fen).map((move) => [move]);
    this.lines = accepted.map((line) => Game.from(variant, fen, line));
  }

  /** The next move of the best line that is still open. */
  get expected(): Move | undefined {
    return this.lines[0]?.moves[this.game.peek().moves.length];
  }

  play(notation: string): void {
    const game = this.game.peek().play(notation);
    // Positions are compared, since one capture can have several routes.
    const open = this.lines.filter((line) => line.moves[game.moves.length - 1]?.after === game.fen);
    if (open.length === 0) this.lastMiss = { played: game.lastMove!, accepted: this.lines.flatMap((line) => line.moves[game.moves.length - 1] ?? []) };
    this.game.value = game;
    this.missed.value = open.length === 0;
    if (open.length === 0) {
      this.clean.value = false;
      this.stage.value = 'wrong';
      return;
    }
    this.lines = open;
    this.hints.value = 0;
    const playersTurn = game.moves.length % 2 === 0 && !this.revealing.peek();
    this.stage.value = this.expected ? (playersTurn ? 'asking' : 'waiting') : 'solved';
  }

  /** Call it when the board has shown the last move in full. */
  settled(): void {
    this.stop();
    if (this.stage.peek() === 'wrong') this.timer = setTimeout(() => this.takeBack(), 2 * PAUSE_MS);
    if (this.stage.peek() === 'waiting') this.timer = setTimeout(() => this.play(this.expected!.notation), PAUSE_MS);
  }

  hint(): void {
    this.clean.value = false;
    this.hints.value++;
  }

  /** Plays the rest of the solution. */
  reveal(): void {
    this.clean.value = false;
    this.revealing.value = true;
    this.play(this.expected!.notation);
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  private takeBack(): void {
    const game = this.game.peek();
    this.game.value = game.upTo(game.moves.length - 1);
    this.stage.value = 'asking';
  }
}
