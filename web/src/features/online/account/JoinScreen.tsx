import type { VNode } from 'preact';
import type { Account } from '../../../core/protocol/generated/wire';
import { href, returnTo, type ScreenProps } from '../../../core/router';
import { Empty, LinkButton } from '../../../core/ui';
import { LanguageButtons } from '../../../shared/language/LanguageButtons';
import { Frame } from '../Frame';
import { t as common } from '../messages';
import { decodePart, LOBBY } from '../paths';
import { useSite } from '../site';
import { t } from '../site-messages';
import { Welcome } from '../Welcome';
import { LoginForm } from './LoginForm';
import { forgetRecoveryCode, heldRecoveryCode } from './recovery-code';
import { RecoveryCode } from './RecoveryCode';

const toLobby = (): void => returnTo(LOBBY);

function Join({ me, invitation }: { me: Account; invitation: string }): VNode {
  const site = useSite(me).value;
  const code = heldRecoveryCode(me.id);
  const kept = (): void => {
    forgetRecoveryCode();
    toLobby();
  };
  if (code) return <RecoveryCode me={me} code={code} onKept={kept} />;
  return (
    <>
      {site && <Welcome settings={site.settings} brief />}
      {me.name ? (
        <Empty icon="check" text={t('alreadyMember', { name: me.name })}>
          <LinkButton kind="primary" href={LOBBY}>
            {common('toLobby')}
          </LinkButton>
        </Empty>
      ) : (
        <LoginForm me={me} invitation={invitation} onLoggedIn={toLobby} />
      )}
    </>
  );
}

/** Where the staff's invitation to the site leads. */
export default function JoinScreen({ params }: ScreenProps): VNode {
  return (
    <Frame title={t('join')} back={href('/')} accountOnly actions={<LanguageButtons />}>
      {(me) => <Join me={me} invitation={decodePart(params.code)} />}
    </Frame>
  );
}
