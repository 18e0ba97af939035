import type { ComponentChildren, VNode } from 'preact';
import { describeRefusal } from '../../core/protocol/refusal';
import { AsyncForm } from '../../core/ui/AsyncForm';

interface RequestFormProps {
  action: string;
  danger?: boolean;
  send: () => Promise<unknown>;
  /** Shown in place of sending. */
  problem?: string;
  children?: ComponentChildren;
}

/** A form that asks the server, and shows its refusal. */
export function RequestForm({ send, problem, ...form }: RequestFormProps): VNode {
  return <AsyncForm {...form} onSubmit={async () => problem ?? send().then(() => undefined, describeRefusal)} />;
}
