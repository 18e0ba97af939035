import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { locale } from '../../../core/i18n';
import { INVITATION_DAYS, INVITATION_USES, type SiteInvitation } from '../../../core/protocol/generated/wire';
import { isRefusal } from '../../../core/protocol/refusal';
import { address, href, navigate, returnTo } from '../../../core/router';
import { Card, ConfirmDialog, Empty, LinkButton, Row, Rows, Segmented, toast } from '../../../core/ui';
import { LinkTray } from '../links/LinkTray';
import { news } from '../news';
import { useShareLinks } from '../share';
import { useRefresh } from '../use-refresh';
import { useRequest } from '../use-request';
import { adminApi } from './api';
import type { Staff } from './Gate';
import { t } from './messages';
import { act, StaffForm, Unanswered } from './refusals';

const PATH = '/admin/invitations';
const USES = [1, 10, 50, INVITATION_USES].map((value) => ({ value, label: value }));

const termsText = ({ usesLeft, expiresAt }: SiteInvitation): string => t('invitationTerms', { count: usesLeft, when: new Date(expiresAt).toLocaleDateString(locale.value, { day: 'numeric', month: 'long' }) });

function Invitation({ me, site, invitation }: Staff & { invitation: SiteInvitation }): VNode {
  const links = useShareLinks();
  const [revoking, setRevoking] = useState(false);
  const revoke = async (): Promise<void> => {
    const here = address.peek();
    await adminApi.revoke(invitation.code);
    toast(t('revoked'));
    if (address.peek() === here) returnTo(href(PATH));
  };
  return (
    <>
      <LinkTray me={me} title={site.settings.name ?? t('invitation')} terms={termsText(invitation)} link={links.membership(invitation.code)} local={links.local}>
        <p class="admin-code">
          <span class="label">{t('code')}</span>{' '}
          <b translate={false} dir="ltr">
            {invitation.code}
          </b>
        </p>
        <small>{t('invitationHelp')}</small>
      </LinkTray>
      <Rows>
        <Row icon="close" title={t('revoke')} onClick={() => setRevoking(true)} />
      </Rows>
      {revoking && (
        <ConfirmDialog title={t('revoke')} confirmLabel={t('revokeAction')} danger onConfirm={() => act(revoke())} onClose={() => setRevoking(false)}>
          <p>{t('revokeHelp')}</p>
        </ConfirmDialog>
      )}
    </>
  );
}

function NewInvitation({ isClosed }: { isClosed: boolean }): VNode {
  const [uses, setUses] = useState(10);
  const send = async (): Promise<void> => {
    const here = address.peek();
    try {
      const { code } = await adminApi.invite({ uses });
      if (address.peek() === here) navigate(PATH, { query: { code } });
    } catch (error) {
      if (!isRefusal(error, 'tooLarge')) throw error;
      toast(t('tooManyInvitations'), { kind: 'warning' });
    }
  };
  return (
    <Card>
      <StaffForm action={t('invite')} send={send}>
        <Segmented label={t('howMany')} choices={USES} value={uses} onChange={setUses} />
        <p class="muted">{isClosed ? t('lasts', { days: INVITATION_DAYS }) : t('openAnyway')}</p>
      </StaffForm>
    </Card>
  );
}

/** `?code=CODE` shows one of them. */
export function Invitations({ query, ...staff }: Staff & { query: URLSearchParams }): VNode {
  const code = query.get('code');
  const result = useRequest(adminApi.invitations, `${staff.me.id} ${code}`, `${news.value} ${useRefresh()}`);
  const invitations = result.value;
  if (!invitations) return <Unanswered {...result} />;
  const shown = invitations.find((invitation) => invitation.code === code);
  if (shown) return <Invitation {...staff} invitation={shown} />;
  if (code) {
    return (
      <Empty icon="link" text={t('invitationGone')}>
        <LinkButton kind="primary" href={href(PATH)}>
          {t('invitations')}
        </LinkButton>
      </Empty>
    );
  }
  return (
    <>
      <NewInvitation isClosed={staff.site.settings.invitationOnly} />
      {invitations.length > 0 && (
        <Rows title={t('openInvitations')}>
          {invitations.map((invitation) => (
            <Row key={invitation.code} icon="link" title={invitation.code} detail={termsText(invitation)} href={href(PATH, { code: invitation.code })} />
          ))}
        </Rows>
      )}
    </>
  );
}
