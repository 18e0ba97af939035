import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { app, isLoopback, linkTo, serverUrl } from '../../core/platform';
import { href } from '../../core/router';
import { linkPath } from '../game-link/address';
import { writeCode } from '../game-link/code';
import { titleOf } from '../game-link/labels';
import type { SharedGame } from '../game-link/shared-game';
import { t } from './messages';
import { SendLink } from './SendLink';

/** Who can open the link. */
function reach(): string {
  if (app && !app.server) return t('linkForApp');
  return t(isLoopback(serverUrl()) ? 'linkForThisComputer' : 'linkForAnyone');
}

export function LinkButtons({ shared, onDone }: { shared: SharedGame; onDone: () => void }): VNode {
  const code = useMemo(() => writeCode(shared), [shared]);
  if (!code) return <p class="muted">{t('tooLongForLink')}</p>;
  const link = linkTo(href(linkPath(code)));
  return <SendLink title={titleOf(shared)} link={link} note={reach()} onDone={onDone} />;
}
