import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { app } from '../../core/platform';
import { address, href } from '../../core/router';
import { Card } from '../../core/ui';
import { AsyncForm } from '../../core/ui/AsyncForm';
import { deviceLimits } from '../../shared/limits';
import { chooseServer, serverName } from './choose-server';
import { t } from './phone-messages';

/** Only in the phone app: a browser's server is the one that its page came from. */
export function ServerCard(): VNode | null {
  const [typed, setTyped] = useState(serverName(app?.server ?? ''));
  const [shown] = useState(() => new AbortController());
  useEffect(() => () => shown.abort(), []);
  const field = useRef<HTMLInputElement | null>(null);
  useEffect(() => {
    if (address.peek().query.get('show') !== 'server') return;
    // After the screen has scrolled to its top.
    requestAnimationFrame(() => {
      field.current?.focus();
      field.current?.scrollIntoView({ block: 'center' });
    });
  }, []);
  if (!app || deviceLimits.value.online === 'off') return null;
  const { server, builtInServer = '' } = app;
  return (
    <Card title={t('server')}>
      <AsyncForm action={t('use')} onSubmit={() => chooseServer(typed.trim() || builtInServer, href('/online'), shown.signal)}>
        {server && <p class="muted settings-server">{t('inUse', { server: serverName(server) })}</p>}
        <label class="field">
          <span class="label">{t('address')}</span>
          <input
            ref={field}
            class="input"
            dir="ltr"
            inputMode="url"
            autocapitalize="off"
            autocomplete="off"
            spellcheck={false}
            placeholder={serverName(builtInServer)}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
      </AsyncForm>
    </Card>
  );
}
