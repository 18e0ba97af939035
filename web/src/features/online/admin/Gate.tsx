import type { VNode } from 'preact';
import type { Account } from '../../../core/protocol/generated/wire';
import { href } from '../../../core/router';
import { Button, Empty, LinkButton } from '../../../core/ui';
import { chat, onlinePlay } from '../../../shared/limits';
import { chatChoice } from '../../../shared/limits/player';
import { LoadingOrError } from '../Frame';
import { t as common } from '../messages';
import { LOBBY, logInHref } from '../paths';
import { isStaff, useSite, type Site } from '../site';
import { useRefresh } from '../use-refresh';
import { t } from './messages';

/** Who is running the site. */
export interface Staff {
  me: Account;
  site: Site;
}

/** Shows its content to the staff, and tells anybody else why not. The staff read strangers' text, so they need unrestricted chat. */
export function Gate({ me, children }: { me: Account; children: (staff: Staff) => VNode }): VNode {
  // The server does not push a change of role.
  const result = useSite(me, { refresh: useRefresh() });
  const site = result.value;
  if (!site) return <LoadingOrError {...result} />;
  if (!isStaff(site) || site.muted) {
    const logsIn = me.kind === 'guest' && !site.isOld;
    return (
      <Empty icon="lock" text={t(site.isOld ? 'oldServer' : isStaff(site) ? 'mutedStaff' : 'staffOnly')}>
        <LinkButton kind="primary" href={logsIn ? logInHref() : LOBBY}>
          {common(logsIn ? 'logIn' : 'toLobby')}
        </LinkButton>
      </Empty>
    );
  }
  if (chatChoice.value?.typed === false) {
    return (
      <Empty icon="chat" text={t('typedChatOff')}>
        <Button kind="primary" onClick={() => chatChoice.store({ format: 1, typed: true })}>
          {t('allowTypedChat')}
        </Button>
      </Empty>
    );
  }
  if (onlinePlay.value !== 'on' || chat.value !== 'on') {
    return (
      <Empty icon="lock" text={t('controlled')}>
        <LinkButton href={href(me.child ? '/online/account' : '/parental')}>{common(me.child ? 'account' : 'parental')}</LinkButton>
      </Empty>
    );
  }
  return children({ me, site });
}
