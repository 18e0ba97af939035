import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Button } from './Button';

interface ToastOptions {
  action?: { label: string; run: () => void };
  kind?: 'warning';
  /** Takes it away early. */
  signal?: AbortSignal;
}

type Toast = ToastOptions & { text: string };

const BRIEF_MS = 4000;
const LONG_MS = 12_000;
/** Of those without an action. One with an action, such as Undo, always gets its full time. */
const MOST_AT_ONCE = 3;

const shown = signal<Toast[]>([]);

function dismiss(entry: Toast): void {
  shown.value = shown.peek().filter((other) => other !== entry);
}

/** Shows a passing notice, which screen readers announce. */
export function toast(text: string, options: ToastOptions = {}): void {
  const entry = { text, ...options };
  const others = shown.peek().filter((other) => other.action || other.text !== text);
  const all = [...others, entry];
  const crowdedOut = all.filter(({ action }) => !action).slice(0, -MOST_AT_ONCE);
  shown.value = all.filter((other) => !crowdedOut.includes(other));
  options.signal?.addEventListener('abort', () => dismiss(entry));
  setTimeout(() => dismiss(entry), options.action || options.kind ? LONG_MS : BRIEF_MS);
}

const places = signal<readonly symbol[]>([]);

/** A place for notices. Of several the newest has them, so that a sheet does not hide them. */
export function Toasts(): VNode {
  const [id] = useState(Symbol);
  useLayoutEffect(() => {
    places.value = [...places.peek(), id];
    return () => void (places.value = places.peek().filter((other) => other !== id));
  }, []);
  const entries = places.value.at(-1) === id ? shown.value : [];
  return (
    <div class="toasts" aria-live="polite">
      {entries.map((entry) => (
        <div key={entry} class={entry.kind ? 'toast toast-warning' : 'toast'}>
          <span>{entry.text}</span>
          {entry.action && (
            <Button
              kind="quiet"
              onClick={() => {
                dismiss(entry);
                entry.action?.run();
              }}
            >
              {entry.action.label}
            </Button>
          )}
        </div>
      ))}
    </div>
  );
}
