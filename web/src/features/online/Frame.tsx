import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { app, host } from '../../core/platform';
import { describeRefusal } from '../../core/protocol/refusal';
import { href } from '../../core/router';
import { Card, Icon, LinkButton, Screen, type IconName } from '../../core/ui';
import { HostNotice } from '../../shared/app-status/AppStatus';
import { deviceLimits, onlinePlay } from '../../shared/limits';
import './activity';
import type { Account } from '../../core/protocol/generated/wire';
import { account, connectionRefusal, holdConnection } from './connection';
import { t } from './messages';
import { LOBBY } from './paths';
import type { Result } from './use-request';
import './online.css';

export function Message({ icon, children }: { icon: IconName; children: ComponentChildren }): VNode {
  return (
    <Card class="empty">
      <Icon name={icon} />
      {children}
    </Card>
  );
}

export function Waiting({ text = t('loading') }: { text?: string }): VNode {
  return (
    <p class="online-waiting muted" role="status">
      {text}
    </p>
  );
}

/** Shown while a request is unanswered, or after it was refused. */
export function LoadingOrError({ error }: Result<unknown>): VNode {
  if (!error) return <Waiting />;
  return (
    <Message icon="warning">
      <p role="alert">{describeRefusal(error)}</p>
      <LinkButton href={LOBBY}>{t('toLobby')}</LinkButton>
    </Message>
  );
}

/** Why there is no online play, if there is none. With `accountOnly`, it is enough to know the account. */
export function unavailableNotice(accountOnly = false): VNode | undefined {
  const reachable = accountOnly && account.value;
  const onDevice = deviceLimits.value.online === 'off';
  if (onDevice || (onlinePlay.value === 'off' && !accountOnly)) {
    return (
      <Message icon="lock">
        <p>{t('switchedOff')}</p>
        <LinkButton href={href(onDevice ? '/parental' : '/online/account')}>{t(onDevice ? 'parental' : 'account')}</LinkButton>
      </Message>
    );
  }
  if (connectionRefusal.value && !reachable) {
    return (
      <Message icon="warning">
        <p role="alert">{describeRefusal(connectionRefusal.value)}</p>
      </Message>
    );
  }
  if (account.value) return undefined;
  if (app && (!app.server || (host.value && host.value !== 'server'))) {
    return (
      <Card class="empty">
        {app.server ? <HostNotice /> : <p>{t('noServer')}</p>}
        <LinkButton kind="primary" icon="settings" href={href('/settings', { show: 'server' })}>
          {t('chooseServer')}
        </LinkButton>
      </Card>
    );
  }
  if (!host.value || host.value === 'server') return <Waiting text={t('connecting')} />;
  return (
    <Card class="empty">
      <HostNotice />
      <LinkButton kind="primary" icon="computer" href={href('/')}>
        {t('playComputer')}
      </LinkButton>
    </Card>
  );
}

interface FrameProps {
  title: string;
  back?: string;
  wide?: boolean;
  actions?: ComponentChildren;
  accountOnly?: boolean;
  /** Shown once the player is known. */
  children: (me: Account) => ComponentChildren;
}

/** The frame of every online screen. It holds the connection, and says why when there can be none. */
export function Frame({ children, accountOnly, back = LOBBY, ...screen }: FrameProps): VNode {
  useEffect(holdConnection, []);
  return (
    <Screen {...screen} back={back}>
      {unavailableNotice(accountOnly) ?? (account.value && children(account.value))}
    </Screen>
  );
}
