// The server says `restricted` both of a role and of parental controls. `Gate` has ruled out the controls by now.
import type { ComponentChildren, VNode } from 'preact';
import { describeRefusal, isRefusal } from '../../../core/protocol/refusal';
import { Empty, toast } from '../../../core/ui';
import { AsyncForm } from '../../../core/ui/AsyncForm';
import { LoadingOrError } from '../Frame';
import { announceChange } from '../news';
import type { Result } from '../use-request';
import { t } from './messages';

const describe = (error: unknown): string => (isRefusal(error, 'restricted') ? t('notYourRole') : describeRefusal(error));

/** Has the lists read again after a refusal too, which shows that they are out of date. */
export function act(work: Promise<unknown>): void {
  void work.catch((error: unknown) => toast(describe(error), { kind: 'warning' })).then(announceChange);
}

export function StaffForm({ send, ...form }: { action: string; danger?: boolean; send: () => Promise<unknown>; children?: ComponentChildren }): VNode {
  return <AsyncForm {...form} onSubmit={() => send().then(() => undefined, describe)} />;
}

export function Unanswered(result: Result<unknown>): VNode {
  return isRefusal(result.error, 'restricted') ? <Empty icon="lock" text={t('notYourRole')} /> : <LoadingOrError {...result} />;
}
