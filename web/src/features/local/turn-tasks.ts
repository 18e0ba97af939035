import { signal } from '@preact/signals';

export type Question = 'hint' | 'draw';
type Task = (abort: AbortSignal) => Promise<void>;

/** What has been begun for the position on the board, most of it in the engine. It all ends when the position changes. */
export class TurnTasks {
  /** The player's questions that wait for an answer. The engine takes them in turn. */
  readonly asking = signal<readonly Question[]>([]);
  /** For each task that failed, the way to begin it again. */
  readonly failed = signal<readonly (() => void)[]>([]);
  private turn = new AbortController();

  constructor(private readonly onFailure: () => void) {}

  run(task: Task, again = (): void => this.run(task)): void {
    const { signal: abort } = this.turn;
    task(abort).catch((error: unknown) => {
      if (abort.aborted) return;
      console.error(error);
      this.failed.value = [...this.failed.peek(), again];
      this.onFailure();
    });
  }

  /** Does nothing while the same question waits. */
  ask(question: Question, task: Task): void {
    if (this.asking.peek().includes(question)) return;
    this.failed.value = [];
    this.asking.value = [...this.asking.peek(), question];
    const answered = (abort: AbortSignal): void => {
      if (!abort.aborted) this.asking.value = this.asking.peek().filter((other) => other !== question);
    };
    this.run(
      (abort) => task(abort).finally(() => answered(abort)),
      () => this.ask(question, task),
    );
  }

  retry(): void {
    const failed = this.failed.peek();
    this.failed.value = [];
    for (const again of failed) again();
  }

  abort(): void {
    this.turn.abort();
    this.turn = new AbortController();
    this.asking.value = [];
    this.failed.value = [];
  }
}
