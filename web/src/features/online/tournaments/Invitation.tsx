import type { VNode } from 'preact';
import type { TournamentSummary } from '../../../core/protocol/generated/wire';
import { LinkTray } from '../links/LinkTray';
import { useShareLinks } from '../share';
import { t } from './messages';
import { codeText, titleOf } from './texts';

/** The tournament's link, QR code and code. */
export function Invitation({ summary }: { summary: TournamentSummary }): VNode {
  const links = useShareLinks();
  return (
    <LinkTray title={summary.stage === 'entering' ? t('invite') : titleOf(summary)} terms={t('shareHelp')} link={links.tournament(summary.id)} local={links.local}>
      <p class="event-code">
        <span class="label">{t('code')}</span>{' '}
        <b translate={false} dir="ltr">
          {codeText(summary.id)}
        </b>
      </p>
    </LinkTray>
  );
}
