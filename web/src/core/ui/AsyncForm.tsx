import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from './Button';

interface AsyncFormProps {
  action: string;
  danger?: boolean;
  /** Resolves to what was wrong, if anything. */
  onSubmit: () => Promise<string | undefined>;
  /** Why it cannot be sent now. */
  disabledReason?: string;
  children?: ComponentChildren;
}

/** A form whose answer takes a while, and may be a complaint. */
export function AsyncForm({ action, danger, onSubmit, disabledReason, children }: AsyncFormProps): VNode {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string | undefined>(undefined);
  const submit = (event: Event): void => {
    event.preventDefault();
    if (busy || disabledReason) return;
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
      {disabledReason && !busy && <p role="timer">{disabledReason}</p>}
      <Button kind={danger ? 'danger' : 'primary'} type="submit" disabled={busy || disabledReason !== undefined}>
        {action}
      </Button>
    </form>
  );
}
