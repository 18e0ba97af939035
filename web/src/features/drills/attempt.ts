import { batch, signal } from '@preact/signals';
import type { Judgement } from '../../core/engine/endings';
import { Game, readMove, readSetup, type Color, type Move } from '../../core/rules';
import { PAUSE_MS } from '../../shared/study/exercise';
import type { Referee } from './referee';
import type { Start } from './starts';

/** `waiting` is for the referee or the reply, and `refuted` lasts until the mistake is taken back. */
export type Stage = 'asking' | 'waiting' | 'refuted' | 'passed';

export interface Mistake {
  /** It ends with the mistake. */
  game: Game;
  judgement: Judgement;
  better: Move;
}

/** A refutation is new to the player, so it goes more slowly than a reply. */
const REFUTATION_PAUSE_MS = 2 * PAUSE_MS;

/** One try at a start: it has each move judged, and plays the reply or the refutation. */
export class Attempt {
  readonly game;
  readonly player: Color;
  readonly stage = signal<Stage>('asking');
  /** It stays after the takeback, until the next move. */
  readonly mistake = signal<Mistake | undefined>(undefined);
  /** How many of the player's moves have kept the result. */
  readonly goodMoves = signal(0);
  /** The plies that the win needed after the player's last good move, if that is known. */
  readonly pliesToWin = signal<number | undefined>(undefined);
  /** The piece to move, and if `whole` the move. */
  readonly hint = signal<{ move: Move; whole: boolean } | undefined>(undefined);
  /** No mistake and no hint. */
  readonly clean = signal(true);
  /** The referee did not answer, and the move that it was asked about was taken back. */
  readonly failed = signal(false);
  private coming: readonly string[] = [];
  private shownFen: string | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly start: Start,
    private readonly referee: Referee,
  ) {
    this.game = signal(Game.from(start.variant, start.fen));
    this.player = this.game.peek().turn;
  }

  /** The same position afresh. Help that was had still counts. */
  restarted(): Attempt {
    const again = new Attempt(this.start, this.referee);
    again.clean.value = this.clean.peek();
    return again;
  }

  /** Asks a first question, so that the tables or the script are ready by the first move. A failure shows then. */
  prepare(): void {
    this.referee.bestMove(this.game.peek().upTo(0)).catch(() => undefined);
  }

  async play(notation: string): Promise<void> {
    if (this.stage.peek() !== 'asking') return;
    const before = this.game.peek();
    const game = before.play(notation);
    batch(() => {
      this.hint.value = this.mistake.value = undefined;
      this.failed.value = false;
      this.show(game, 'waiting');
    });
    const judgement = await this.referee.judge(game).catch(() => undefined);
    batch(() => {
      if (!judgement) {
        this.failed.value = true;
        this.show(before, 'asking');
      } else if (judgement.better) {
        this.clean.value = false;
        this.mistake.value = { game, judgement, better: readMove(game.variant, before.fen, judgement.better) };
        this.showRefutation();
      } else {
        this.goodMoves.value++;
        this.pliesToWin.value = judgement.plies;
        if (this.reachesGoal(game)) this.show(game, 'passed');
        else this.show(game, 'waiting', judgement.line);
      }
    });
  }

  showRefutation(): void {
    const mistake = this.mistake.peek();
    if (mistake) this.show(mistake.game, 'refuted', mistake.judgement.line);
  }

  takeBack(): void {
    const mistake = this.mistake.peek();
    if (mistake) this.show(mistake.game.upTo(mistake.game.moves.length - 1), 'asking');
  }

  /** The first hint shows the piece, and the second the move. With one piece, the first shows the move. */
  async askForHint(): Promise<void> {
    const game = this.game.peek();
    const best = await this.referee.bestMove(game).catch(() => undefined);
    if (this.game.peek() !== game || this.stage.peek() !== 'asking') return;
    this.failed.value = !best;
    if (!best) return;
    const isAlone = readSetup(game.fen).pieces.filter(({ color }) => color === this.player).length === 1;
    this.clean.value = false;
    this.hint.value = { move: readMove(game.variant, game.fen, best), whole: isAlone || this.hint.peek() !== undefined };
  }

  /** Call it when the board has shown a position in full. */
  settled(fen: string): void {
    this.shownFen = fen;
    this.schedule();
  }

  /** Call it when the board goes away. The next `settled` resumes. */
  stop(): void {
    this.shownFen = undefined;
    clearTimeout(this.timer);
  }

  private reachesGoal({ outcome }: Game): boolean {
    const { goal } = this.start;
    return outcome !== undefined || (goal.kind === 'hold' && this.goodMoves.peek() >= goal.moves);
  }

  private show(game: Game, stage: Stage, coming: readonly string[] = []): void {
    this.coming = coming;
    batch(() => {
      this.game.value = game;
      this.stage.value = stage;
    });
    this.schedule();
  }

  private schedule(): void {
    clearTimeout(this.timer);
    const [next, ...rest] = this.coming;
    if (!next || this.shownFen !== this.game.peek().fen) return;
    const refuting = this.stage.peek() === 'refuted';
    const playNext = (): void => {
      const game = this.game.peek().play(next);
      this.show(game, refuting ? 'refuted' : game.outcome ? 'passed' : 'asking', rest);
    };
    this.timer = setTimeout(playNext, refuting ? REFUTATION_PAUSE_MS : PAUSE_MS);
  }
}
