import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Account } from '../../../core/protocol/generated/wire';
import { describeRefusal, isRefusal } from '../../../core/protocol/refusal';
import { address, href, navigate, rewriteAddress } from '../../../core/router';
import { Button, Empty, LinkButton, Rows, toast } from '../../../core/ui';
import { LanguageButtons } from '../../../shared/language/LanguageButtons';
import { LogOut } from '../account/leaving';
import { LoginForm } from '../account/LoginForm';
import { forgetRecoveryCode, heldRecoveryCode } from '../account/recovery-code';
import { RecoveryCode } from '../account/RecoveryCode';
import { Frame, LoadingOrError } from '../Frame';
import { announceChange } from '../news';
import { forgetSite, useSite } from '../site';
import { t as siteText } from '../site-messages';
import { adminApi } from './api';
import { t } from './messages';

function Claim({ me, token }: { me: Account; token: string | undefined }): VNode {
  const result = useSite(me);
  const [attempt, setAttempt] = useState<{ failure?: unknown } | undefined>(undefined);
  const failure = attempt?.failure;
  const busy = attempt !== undefined && !failure;
  if (!result.value || busy) return <LoadingOrError {...result} />;
  if (result.value.isOld) return <Empty icon="warning" text={t('oldServer')} />;
  if (result.value.role === 'owner') {
    return (
      <Empty icon="crown" text={t('claim.already')}>
        <LinkButton kind="primary" href={href('/admin')}>
          {siteText('manage')}
        </LinkButton>
      </Empty>
    );
  }
  if (!token) return <Empty icon="link" text={t('claim.openAgain')} />;

  const claim = (): void => {
    const here = address.peek();
    const done = (): void => {
      forgetSite();
      announceChange();
      toast(t('claim.done'));
      if (address.peek() === here) navigate('/admin', { replace: true });
    };
    setAttempt({});
    adminApi.claim(token).then(done, (error: unknown) => setAttempt({ failure: error }));
  };
  if (isRefusal(failure, 'notFound')) {
    const code = heldRecoveryCode(me.id);
    return (
      <>
        <div role="alert">
          <Empty icon="warning" title={t('claim.spent')} text={siteText('ownerLinkSpent')} />
        </div>
        {code && <RecoveryCode me={me} code={code} onKept={forgetRecoveryCode} />}
      </>
    );
  }
  if (!me.name) {
    return (
      <>
        <Empty icon="crown" text={`${t('claim.help')} ${t('claim.needsAccount')}`} />
        <LoginForm me={me} ownerToken={token} onLoggedIn={claim} onRecoveryCode={claim} />
      </>
    );
  }
  return (
    <>
      <Empty icon="crown" text={t('claim.help')}>
        {Boolean(failure) && (
          <p class="error" role="alert">
            {isRefusal(failure, 'badRequest') ? t('notForStaff') : describeRefusal(failure)}
          </p>
        )}
        <Button kind="primary" onClick={claim}>
          {t('claim.action', { name: me.name })}
        </Button>
      </Empty>
      <Rows>
        <LogOut />
      </Rows>
    </>
  );
}

/** The link that the server prints while it has no owner. Its token leaves the address at once, and is stored nowhere. */
export function ClaimScreen({ token }: { token: string | undefined }): VNode {
  useLayoutEffect(() => void (address.peek().path.startsWith('/admin/claim/') && rewriteAddress(href('/admin/claim'))), [address.value]);
  return (
    <Frame title={t('claim.title')} back={href('/')} class="admin" accountOnly actions={<LanguageButtons />}>
      {(me) => <Claim me={me} token={token} />}
    </Frame>
  );
}
