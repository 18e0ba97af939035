import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Color } from '../../core/protocol/generated/wire';
import { href } from '../../core/router';
import { Button, Card, Icon, LinkButton } from '../../core/ui';
import { onlinePlay } from '../../shared/limits';
import { ClockChoice, clockOf, ColorChoice, VariantChoice, type Time } from '../../shared/new-game/Choices';
import { lastSetup } from '../../shared/new-game/setup';
import { recall, remember } from './memory';
import { t } from './messages';
import { begin, hasOwnDama, joinFromBrowser, trouble } from './session';
import type { Trouble } from './trouble';
import { troubleText, troubleTitle } from './trouble/messages';

const LONGEST_NAME = 20;
/** Bluetooth itself works: another way to play would not help. */
const BETWEEN_PEOPLE: Trouble[] = ['declined', 'seatTaken', 'gameGone', 'friendLeft', 'otherPage', 'damaStopped', 'badRequest'];

export const ownName = (): string => recall().name.trim() || t('player');

function TroubleCard({ reason }: { reason: Trouble }): VNode {
  const card = useRef<HTMLDivElement | null>(null);
  useEffect(() => card.current?.focus(), [reason]);
  return (
    <div ref={card} class="card nearby-trouble" role="alert" tabIndex={-1}>
      <h2>
        <Icon name="warning" />
        {troubleTitle(reason)}
      </h2>
      <p>{troubleText(reason)}</p>
      {!BETWEEN_PEOPLE.includes(reason) && onlinePlay.value !== 'off' && (
        <>
          <p class="muted">{t('wayOut')}</p>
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
  const [name, setName] = useState(() => recall().name);
  const rename = (typed: string): void => {
    setName(typed);
    remember({ name: typed });
  };
  return (
    <>
      {trouble.value ? <TroubleCard reason={trouble.value} /> : <p class="muted">{t('intro')}</p>}
      <label class="field">
        <span class="label">{t('name')}</span>
        <input value={name} placeholder={t('player')} maxLength={LONGEST_NAME} autocomplete="nickname" onInput={(event) => rename(event.currentTarget.value)} />
      </label>
      <Card title={t('join')}>
        <p class="muted">{t(recall().seat ? 'rejoinHelp' : 'joinHelp')}</p>
        <Button kind="primary" icon="search" onClick={() => (hasOwnDama.value ? begin({ type: 'scan' }) : void joinFromBrowser(ownName()))}>
          {t('joinAction')}
        </Button>
      </Card>
      <Card title={t('host')}>{hasOwnDama.value ? <HostForm /> : <p class="muted">{t('hostElsewhere')}</p>}</Card>
    </>
  );
}
