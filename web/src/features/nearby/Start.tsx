import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Color } from '../../core/protocol/generated/wire';
import { href } from '../../core/router';
import { Button, Card, Icon, LinkButton } from '../../core/ui';
import { onlinePlay } from '../../shared/limits';
import { ClockChoice, clockOf, ColorChoice, VariantChoice, type Time } from '../../shared/new-game/Choices';
import { lastSetup } from '../../shared/new-game/setup';
import type { ErrorReason } from './errors';
import { errorHelp, errorTitle } from './errors/messages';
import { t } from './messages';
import { begin, hasLocalServer, joinFromBrowser, lastError } from './session';
import { readStored, updateStored } from './stored';

const LONGEST_NAME = 20;
/** With these errors Bluetooth itself works, so another way to play is not offered. */
const NOT_BLUETOOTH_FAULTS: ErrorReason[] = ['declined', 'seatTaken', 'gameGone', 'friendLeft', 'otherPage', 'damaStopped', 'badRequest'];

export const ownName = (): string => readStored().name.trim() || t('player');

function ErrorCard({ reason }: { reason: ErrorReason }): VNode {
  const card = useRef<HTMLDivElement | null>(null);
  useEffect(() => card.current?.focus(), [reason]);
  return (
    <div ref={card} class="card nearby-error" role="alert" tabIndex={-1}>
      <h2>
        <Icon name="warning" />
        {errorTitle(reason)}
      </h2>
      <p>{errorHelp(reason)}</p>
      {!NOT_BLUETOOTH_FAULTS.includes(reason) && onlinePlay.value !== 'off' && (
        <>
          <p class="muted">{t('alternative')}</p>
          <LinkButton icon="link" href={href('/online/new')}>
            {t('privateRoom')}
          </LinkButton>
        </>
      )}
    </div>
  );
}

function HostForm(): VNode {
  const [variant, setVariant] = useState(() => lastSetup().variant);
  const [time, setTime] = useState<Time>('none');
  const [color, setColor] = useState<Color | null>(null);
  const host = (): void => begin({ type: 'host', name: ownName(), settings: { variant, clock: clockOf(time), rated: false, fen: null }, color });
  return (
    <>
      <VariantChoice value={variant} onChange={setVariant} />
      <ClockChoice value={time} onChange={setTime} orNone />
      <ColorChoice value={color} onChange={setColor} />
      <Button kind="primary" icon="bluetooth" onClick={host}>
        {t('hostAction')}
      </Button>
    </>
  );
}

/** The choice between joining and hosting. */
export function Start(): VNode {
  const [name, setName] = useState(() => readStored().name);
  const rename = (typed: string): void => {
    setName(typed);
    updateStored({ name: typed });
  };
  return (
    <>
      {lastError.value ? <ErrorCard reason={lastError.value} /> : <p class="muted">{t('intro')}</p>}
      <label class="field">
        <span class="label">{t('name')}</span>
        <input value={name} placeholder={t('player')} maxLength={LONGEST_NAME} autocomplete="nickname" onInput={(event) => rename(event.currentTarget.value)} />
      </label>
      <Card title={t('join')}>
        <p class="muted">{t(readStored().seat ? 'rejoinHelp' : 'joinHelp')}</p>
        <Button kind="primary" icon="search" onClick={() => (hasLocalServer.value ? begin({ type: 'scan' }) : void joinFromBrowser(ownName()))}>
          {t('joinAction')}
        </Button>
      </Card>
      <Card title={t('host')}>{hasLocalServer.value ? <HostForm /> : <p class="muted">{t('hostElsewhere')}</p>}</Card>
    </>
  );
}
