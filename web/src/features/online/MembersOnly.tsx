import type { ComponentChildren, VNode } from 'preact';
import { Empty, LinkButton } from '../../core/ui';
import { logInHref } from './paths';
import { t } from './site-messages';

/** What a guest sees in place of the ways to start a game, on a site that is by invitation only. */
export function MembersOnly({ children }: { children?: ComponentChildren }): VNode {
  return (
    <Empty icon="people" title={t('membersOnly')} text={t('membersOnlyHelp')}>
      <LinkButton kind="primary" href={logInHref()}>
        {t('enter')}
      </LinkButton>
      {children}
    </Empty>
  );
}
