import type { VNode } from 'preact';
import { serverUrl } from '../../../core/platform';
import { href } from '../../../core/router';
import { LinkButton, Row, Rows, Tray } from '../../../core/ui';
import { forgetRecoveryCode, heldRecoveryCode } from '../account/recovery-code';
import { RecoveryCode } from '../account/RecoveryCode';
import { news } from '../news';
import { t as siteText } from '../site-messages';
import { useRefresh } from '../use-refresh';
import { useRequest } from '../use-request';
import { adminApi, REPORTS_AT_ONCE } from './api';
import { concernsOf } from './concerns';
import type { Staff } from './Gate';
import { t } from './messages';

export function Overview({ me, site: { settings, role } }: Staff): VNode {
  const refresh = `${news.value} ${useRefresh()}`;
  const health = useRequest(adminApi.health, me.id, refresh).value;
  // The health's count has the reports about the staff too, which are the owner's alone.
  const reports = useRequest(adminApi.reports, me.id, `${news.value} ${health?.openReports}`).value?.length;
  const code = heldRecoveryCode(me.id);
  if (code) return <RecoveryCode me={me} code={code} onKept={forgetRecoveryCode} />;
  const concerns = health && concernsOf(health, Date.now());
  const isOwner = role === 'owner';
  return (
    <>
      <Tray title={settings.name ?? serverUrl().host}>
        <p>
          {siteText(isOwner ? 'youOwn' : 'youModerate')} {t(settings.invitationOnly ? 'isClosed' : 'isOpen')}
        </p>
        {isOwner && !settings.name && (
          <LinkButton kind="primary" icon="edit" href={href('/admin/settings')}>
            {t('nameIt')}
          </LinkButton>
        )}
      </Tray>
      {concerns && concerns.length > 0 && (
        <Rows title={t('attention')}>
          {concerns.map((concern) => (
            <Row key={concern} icon="warning" title={t(`concern.${concern}`)} href={href('/admin/health')} />
          ))}
        </Rows>
      )}
      <Rows>
        <Row icon="flag" title={t('reports')} detail={t(reports === 0 ? 'noReports' : 'reportsDetail')} badge={reports === REPORTS_AT_ONCE ? `${reports}+` : reports || undefined} href={href('/admin/reports')} />
        <Row icon="people" title={t('members')} detail={t('membersDetail')} href={href('/admin/members')} />
        <Row icon="personAdd" title={t('invitations')} detail={t('invitationsDetail')} href={href('/admin/invitations')} />
        {isOwner && <Row icon="settings" title={t('settings')} detail={t('settingsDetail')} href={href('/admin/settings')} />}
        <Row icon="book" title={t('log')} detail={t('logDetail')} href={href('/admin/log')} />
        <Row icon="chart" title={t('health')} detail={t(concerns?.length === 0 ? 'allWell' : 'healthDetail')} href={href('/admin/health')} />
      </Rows>
    </>
  );
}
