import type { VNode } from 'preact';
import { locale } from '../../../core/i18n';
import type { SiteHealth } from '../../../core/protocol/generated/wire';
import { Card, Empty } from '../../../core/ui';
import { momentText } from '../parts';
import { sizeText } from '../sync/status-text';
import { useRefresh } from '../use-refresh';
import { useRequest } from '../use-request';
import { adminApi } from './api';
import { concernsOf } from './concerns';
import type { Staff } from './Gate';
import { t } from './messages';
import { Unanswered } from './refusals';

function factsOf(health: SiteHealth): [label: string, value: string][] {
  const count = (value: number): string => value.toLocaleString(locale.value);
  const backup = health.latestBackupAt === null ? t(health.makesBackups ? 'noBackupYet' : 'backupIsYours') : momentText(health.latestBackupAt);
  const facts = [
    ['online', count(health.online)],
    ['games', count(health.liveGames)],
    ['members', count(health.members)],
    ['backup', backup],
    ['certificate', health.certificateExpiresAt !== null && momentText(health.certificateExpiresAt)],
    ['database', sizeText(health.databaseBytes)],
    ['started', momentText(health.startedAt)],
    ['nodes', health.nodes > 1 && count(health.nodes)],
    ['version', health.version],
  ] as const;
  return facts.flatMap(([name, value]) => (value === false ? [] : [[t(`fact.${name}`), value] satisfies [string, string]]));
}

export function Health({ me }: Staff): VNode {
  const result = useRequest(adminApi.health, me.id, useRefresh());
  const health = result.value;
  if (!health) return <Unanswered {...result} />;
  const concerns = concernsOf(health, Date.now());
  return (
    <>
      {concerns.length === 0 && <Empty icon="check" text={t('allWell')} />}
      {concerns.map((concern) => (
        <Card key={concern} title={t(`concern.${concern}`)} class="admin-concern">
          <p>{t(`advice.${concern}`, { count: health.databaseFailures })}</p>
          {concern === 'certificateFailed' && (
            <blockquote lang="en" dir="ltr">
              {health.certificateFailure}
            </blockquote>
          )}
        </Card>
      ))}
      <Card>
        <dl class="admin-facts">
          {factsOf(health).map(([label, value]) => (
            <div key={label}>
              <dt class="muted">{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      </Card>
    </>
  );
}
