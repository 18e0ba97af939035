// Opens a link into the phone app. One for another server is neither followed nor contacted before the player agrees.
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { app, type AppLink } from '../../core/platform';
import { Dialog, toast } from '../../core/ui';
import { AsyncForm } from '../../core/ui/AsyncForm';
import { deviceLimits } from '../../shared/limits';
import { chooseServer, serverName } from './choose-server';
import { t } from './phone-messages';
import './settings.css';

const asked = signal<{ server: string; hash: string; open: AbortController } | undefined>(undefined);

function dismiss(): void {
  asked.peek()?.open.abort();
  asked.value = undefined;
}

export function openLink(link: AppLink | undefined): void {
  dismiss();
  if (!link) return toast(t('badLink'), { kind: 'warning' });
  const named = link.server === undefined ? undefined : app?.parseServer(link.server);
  if (named && 'problem' in named) return toast(t(named.problem === 'notSecure' ? 'notSecure' : 'badLink'), { kind: 'warning' });
  // With online play switched off, the screen says so, and the server stays as it is.
  if (!named || named.url === app?.server || deviceLimits.peek().online === 'off') location.hash = link.hash;
  else asked.value = { server: named.url, hash: link.hash, open: new AbortController() };
}

export function LinkQuestion(): VNode | null {
  if (!asked.value) return null;
  const { server, hash, open } = asked.value;
  return (
    <div class="settings-server" key={server}>
      <Dialog title={t('switch', { server: serverName(server) })} onClose={dismiss}>
        <AsyncForm action={t('use')} onSubmit={() => chooseServer(server, hash, open.signal)}>
          <p>{t('switchHelp')}</p>
        </AsyncForm>
      </Dialog>
    </div>
  );
}
