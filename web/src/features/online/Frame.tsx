import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { host } from '../../core/platform';
import { describeRefusal } from '../../core/protocol/refusal';
import { href } from '../../core/router';
import { Card, Icon, LinkButton, Screen, type IconName } from '../../core/ui';
import { HostNotice } from '../../shared/app-status/AppStatus';
import { onlinePlay } from '../../shared/limits';
import './activity';
import type { Account } from '../../core/protocol/generated/wire';
import { account, holdConnection, obstacle, onlineLevel } from './connection';
import { t } from './messages';
import { LOBBY } from './paths';
import type { Answer } from './use-answer';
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

/** What stands in for an answer that has not come, or was a refusal. */
export function Unanswered({ error }: Answer<unknown>): VNode {
  if (!error) return <Waiting />;
  return (
    <Message icon="warning">
      <p role="alert">{describeRefusal(error)}</p>
      <LinkButton href={LOBBY}>{t('toLobby')}</LinkButton>
    </Message>
  );
}

/** Why there is no online play, if there is none. With `accountOnly`, it is enough to know the account. */
export function whyClosed(accountOnly = false): VNode | undefined {
  const reachable = accountOnly && account.value;
  if (onlinePlay.value === 'off' || (onlineLevel.value === 'off' && !reachable)) {
    const onDevice = onlinePlay.value === 'off';
    return (
      <Message icon="lock">
        <p>{t('switchedOff')}</p>
        <LinkButton href={href(onDevice ? '/parental' : '/online/account')}>{t(onDevice ? 'parental' : 'account')}</LinkButton>
      </Message>
    );
  }
  if (obstacle.value && !reachable) {
    return (
      <Message icon="warning">
        <p role="alert">{describeRefusal(obstacle.value)}</p>
      </Message>
    );
  }
  if (account.value) return undefined;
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
      {whyClosed(accountOnly) ?? (account.value && children(account.value))}
    </Screen>
  );
}
