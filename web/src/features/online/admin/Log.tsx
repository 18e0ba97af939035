import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { AuditEntry } from '../../../core/protocol/generated/wire';
import { Button, Card, Empty } from '../../../core/ui';
import { nameOf } from '../../../shared/remote-game/record';
import { momentText } from '../parts';
import { useRequest } from '../use-request';
import { adminApi } from './api';
import type { Staff } from './Gate';
import { isKnownAction, t } from './messages';
import { Unanswered } from './refusals';

const entryText = ({ action, by, player }: AuditEntry): string => t(`did.${action}`, { by: by ? nameOf(by) : t('operator'), player: player ? nameOf(player) : '' });

export function Log({ me }: Staff): VNode {
  const [newer, setNewer] = useState<AuditEntry[]>([]);
  const before = newer.at(-1)?.seq;
  const result = useRequest(() => adminApi.log(before), `${me.id} ${before}`);
  const entries = [...newer, ...(result.value ?? [])];
  // The entries are numbered from 1.
  const hasOlder = (result.value?.at(-1)?.seq ?? 1) > 1;
  if (result.value && entries.length === 0) return <Empty icon="book" text={t('logEmpty')} />;
  return (
    <>
      {entries.length > 0 && (
        <Card>
          <ol class="admin-log">
            {entries
              .filter(({ action }) => isKnownAction(action))
              .map((entry) => (
                <li key={entry.seq}>
                  {entryText(entry)} <small class="muted">{momentText(entry.at)}</small>
                </li>
              ))}
          </ol>
        </Card>
      )}
      {!result.value && <Unanswered {...result} />}
      {hasOlder && <Button onClick={() => setNewer(entries)}>{t('older')}</Button>}
    </>
  );
}
