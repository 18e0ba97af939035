import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Icon } from '../../core/ui';
import type { ErrorReason } from './errors';
import { errorHelp, errorTitle } from './errors/messages';
import { t } from './messages';
import { hasWebRtc } from './wifi/peer';

/** With these, the way on is Wi-Fi. */
const BLUETOOTH_FAULTS: ErrorReason[] = ['noAdapter', 'adapterOff', 'noPermission', 'noService', 'cannotHost', 'unsupported', 'browserRefused', 'appRefused', 'noneChosen'];

export function ErrorCard({ reason }: { reason: ErrorReason }): VNode {
  const card = useRef<HTMLDivElement | null>(null);
  useEffect(() => card.current?.focus(), [reason]);
  return (
    <div ref={card} class="card nearby-error" role="alert" tabIndex={-1}>
      <h2>
        <Icon name="warning" />
        {errorTitle(reason)}
      </h2>
      <p>{errorHelp(reason)}</p>
      {BLUETOOTH_FAULTS.includes(reason) && hasWebRtc() && <p class="muted">{t('alternative')}</p>}
    </div>
  );
}
