import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ReportView, Role } from '../../../core/protocol/generated/wire';
import { Button, Card, ConfirmDialog, Empty, LinkButton, UserText } from '../../../core/ui';
import { chatText } from '../../../shared/remote-game/chat-messages';
import { nameOf } from '../../../shared/remote-game/record';
import { t as common } from '../messages';
import { news } from '../news';
import { momentText } from '../parts';
import { gameHref } from '../paths';
import { useRequest } from '../use-request';
import { adminApi, REPORTS_AT_ONCE } from './api';
import type { Staff } from './Gate';
import { t } from './messages';
import { act, Unanswered } from './refusals';
import { Sanctions } from './Sanctions';
import { mayActOn, standingText } from './standing';

function ReportedChat({ report: { chat, reported, reporter } }: { report: ReportView }): VNode {
  if (chat.length === 0) return <p class="muted">{t('noChat')}</p>;
  const speakers = new Map([reporter, reported.player].map((player) => [player.id, nameOf(player)]));
  return (
    <div class="admin-chat" role="group" aria-label={t('chat')} tabIndex={0}>
      {chat.map(({ by, message }, index) => (
        <p key={index} class={by === reported.player.id ? 'admin-chat-reported' : undefined}>
          <b><UserText text={speakers.get(by) ?? t('somebodyElse')} /></b> <UserText text={chatText(message)} />
        </p>
      ))}
    </div>
  );
}

function Report({ report, role }: { report: ReportView; role: Role | null }): VNode {
  const [closing, setClosing] = useState(false);
  const { reported } = report;
  const name = nameOf(reported.player);
  return (
    <Card class="admin-report">
      <header>
        <h2><UserText text={name} /></h2>
        <p>
          <b>{[common(report.reason), standingText(reported)].filter(Boolean).join(' · ')}</b>
        </p>
        <small class="muted">{t('reportedBy', { name: nameOf(report.reporter), when: momentText(report.at) })}</small>
      </header>
      {report.note && <blockquote dir="auto">{report.note}</blockquote>}
      <ReportedChat report={report} />
      <div class="dialog-actions">
        {report.game && report.gameIsPublic && (
          <LinkButton icon="board" href={gameHref(report.game)}>
            {t('seeGame')}
          </LinkButton>
        )}
        {mayActOn(role, reported) && <Sanctions member={reported} />}
        <Button kind="primary" icon="check" onClick={() => setClosing(true)}>
          {t('closeReport')}
        </Button>
      </div>
      {closing && (
        <ConfirmDialog title={t('closeTitle', { name })} confirmLabel={t('closeReport')} onConfirm={() => act(adminApi.closeReport(report.id))} onClose={() => setClosing(false)}>
          <p>{t('closeHelp')}</p>
        </ConfirmDialog>
      )}
    </Card>
  );
}

export function Reports({ me, site }: Staff): VNode {
  const result = useRequest(adminApi.reports, me.id, news.value);
  const reports = result.value;
  if (!reports) return <Unanswered {...result} />;
  if (reports.length === 0) return <Empty icon="check" title={t('noReports')} text={t('noReportsHelp')} />;
  return (
    <>
      <p class="muted">{t('muteHelp')}</p>
      {reports.map((report) => (
        <Report key={report.id} report={report} role={site.role} />
      ))}
      {reports.length === REPORTS_AT_ONCE && <p class="muted">{t('moreReports')}</p>}
    </>
  );
}
