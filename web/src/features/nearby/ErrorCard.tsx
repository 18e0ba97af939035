import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Icon } from '../../core/ui';
import { isBluetoothFault, type ErrorReason } from './errors';
import { errorHelp, errorTitle } from './errors/messages';
import { t } from './messages';
import { hasWebRtc } from './wifi/peer';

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
      {isBluetoothFault(reason) && hasWebRtc() && <p class="muted">{t('alternative')}</p>}
    </div>
  );
}
