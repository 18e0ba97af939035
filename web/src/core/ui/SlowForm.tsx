import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from './Button';

interface SlowFormProps {
  action: string;
  danger?: boolean;
  /** Resolves to what was wrong, if anything. */
  onSubmit: () => Promise<string | undefined>;
  /** Why it cannot be sent now. */
  obstacle?: string;
  children?: ComponentChildren;
}

/** A form whose answer takes a while, and may be a complaint. */
export function SlowForm({ action, danger, onSubmit, obstacle, children }: SlowFormProps): VNode {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string | undefined>(undefined);
  const submit = (event: Event): void => {
    event.preventDefault();
    if (busy || obstacle) return;
    setBusy(true);
    setProblem(undefined);
    void onSubmit().then(setProblem, (error: unknown) => setProblem(String(error))).finally(() => setBusy(false));
  };
  return (
    <form class="stack" onSubmit={submit}>
      {children}
      <p class="error form-problem" role="alert">
        {problem}
      </p>
      {obstacle && !busy && <p role="timer">{obstacle}</p>}
      <Button kind={danger ? 'danger' : 'primary'} type="submit" disabled={busy || obstacle !== undefined}>
        {action}
      </Button>
    </form>
  );
}
