import { signal } from '@preact/signals';

const SHOWN_MS = 4000;
const QUIET_MS = 20_000;

/** The opponent's latest line, for a moment. Lines that follow soon after are only counted, so that chat cannot be used to distract. */
export class ChatPreview {
  readonly text = signal<string | undefined>(undefined);
  private shownAt = -Infinity;

  offer(text: string): void {
    if (performance.now() - this.shownAt < QUIET_MS) return;
    this.shownAt = performance.now();
    this.text.value = text;
    setTimeout(() => (this.text.value = undefined), SHOWN_MS);
  }
}
