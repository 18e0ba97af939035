// From the first choice until a host or a guest runs: one question at a time.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { href } from '../../core/router';
import { Button, ConfirmDialog, Empty, fieldDirection, LinkButton, Row, Rows, Tray } from '../../core/ui';
import { OfferTable } from '../../shared/invitation/OfferTable';
import { useOffer } from '../../shared/invitation/use-offer';
import { onlinePlay } from '../../shared/limits';
import { forgetOwnGames } from '../../shared/remote-game/own-games';
import { ErrorCard } from './ErrorCard';
import { isBluetoothFault } from './errors';
import { t } from './messages';
import { loadNearby } from './players/module';
import { lastError } from './session';
import { canContinue, readHosted, readStored, updateStored, writeHosted, type Way } from './stored';
import { findByBluetooth, hostAgain, hostByBluetooth, hostByWifi, joinByWifi, ownName, waysTo, type HostCommand } from './ways';
import { Pairing } from './wifi/Pairing';

const LONGEST_NAME = 20;

/** A `command` means that this device hosts. */
type Step = { name: 'first' } | { name: 'way' | 'pairing'; command?: HostCommand; again?: boolean };

/** A fault of Bluetooth leads back here, with the game's settings kept. */
let lastChoiceOfWay: Step | undefined;

function NameField(): VNode {
  const [name, setName] = useState(() => readStored().name);
  const rename = (typed: string): void => {
    setName(typed);
    updateStored({ name: typed });
  };
  return (
    <label class="field">
      <span class="label">{t('name')}</span>
      <input dir={fieldDirection(name)} value={name} placeholder={t('player')} maxLength={LONGEST_NAME} autocomplete="nickname" onInput={(event) => rename(event.currentTarget.value)} />
    </label>
  );
}

function NoWay(): VNode {
  return (
    <Empty icon="wifi" text={t('noWay')}>
      {onlinePlay.value !== 'off' && (
        <LinkButton kind="primary" icon="link" href={href('/online/new')}>
          {t('byLink')}
        </LinkButton>
      )}
      <LinkButton href={href('/')}>{t('otherWays')}</LinkButton>
    </Empty>
  );
}

/** The game that this device hosted, or had a seat in, before the page was reloaded. */
function GameUnderWay({ way, onContinue, onLeft }: { way: Way; onContinue: () => void; onLeft: () => void }): VNode {
  const [confirming, setConfirming] = useState(false);
  const leave = (): void => {
    writeHosted(undefined);
    updateStored({ seat: null });
    forgetOwnGames('nearby', []);
    onLeft();
  };
  return (
    <>
      <Empty icon="pause" title={t('underWay')} text={t(`underWayHelp.${way}`)}>
        <Button kind="primary" icon={way === 'wifi' ? 'camera' : 'bluetooth'} onClick={onContinue}>
          {t(way === 'wifi' ? 'scanAgain' : 'continue')}
        </Button>
        <Button kind="quiet" onClick={() => setConfirming(true)}>
          {t('leave')}
        </Button>
      </Empty>
      {confirming && (
        <ConfirmDialog title={t('leaveTitle')} confirmLabel={t('leave')} danger onConfirm={leave} onClose={() => setConfirming(false)}>
          <p>{t('leaveHelp')}</p>
        </ConfirmDialog>
      )}
    </>
  );
}

export function Start({ query }: { query: URLSearchParams }): VNode {
  const [hosted, stored] = [readHosted(), readStored()];
  const isUnderWay = canContinue();
  const offer = useOffer('nearby', query);
  const [step, setStep] = useState<Step>(() => (isBluetoothFault(lastError.peek()) && !isUnderWay && lastChoiceOfWay) || { name: 'first' });
  const go = (next: Step): void => {
    lastChoiceOfWay = next.name === 'way' ? next : undefined;
    lastError.value = undefined;
    setStep(next);
  };
  // While the two scan, so that the game starts at once. A failure is reported when it is needed.
  useEffect(() => void (step.name === 'pairing' && loadNearby().catch(() => undefined)), [step]);

  const take = (way: Way, command?: HostCommand, again = false): void => {
    if (way === 'wifi') go({ name: 'pairing', command, again });
    else if (command) hostByBluetooth(command);
    else findByBluetooth();
  };
  const chooseWay = (command?: HostCommand): void => {
    const [only, other] = waysTo(command ? 'host' : 'guest');
    if (only && !other) take(only, command);
    else go({ name: 'way', command });
  };

  function content(): VNode {
    if (step.name === 'way') {
      return (
        <Rows title={t('whichWay')}>
          {waysTo(step.command ? 'host' : 'guest').map((way) => (
            <Row key={way} icon={way} title={t(`way.${way}`)} detail={t(`wayHelp.${way}`)} onClick={() => take(way, step.command)} />
          ))}
        </Rows>
      );
    }
    if (step.name === 'pairing') {
      const { command, again } = step;
      return (
        <Tray>
          <h2 class="visually-hidden">{t('way.wifi')}</h2>
          <Pairing side={command ? 'host' : 'guest'} again={again} onPaired={(peer) => (command ? hostByWifi(command, peer) : joinByWifi(peer))} />
        </Tray>
      );
    }
    if (isUnderWay) {
      const way = (hosted ?? stored).way ?? 'bluetooth';
      const resume = (): void => (hosted ? hostAgain(readHosted() ?? hosted) : take(way, undefined, true));
      return <GameUnderWay way={way} onContinue={resume} onLeft={() => go({ name: 'first' })} />;
    }
    if (waysTo('guest').length === 0) return <NoWay />;
    const joining = (
      <>
        <Button icon="people" onClick={() => chooseWay()}>
          {t('join')}
        </Button>
        <NameField />
      </>
    );
    const host = (): void => chooseWay({ type: 'host', name: ownName(), settings: offer.settings, color: offer.options.color });
    return (
      <>
        {waysTo('host').length === 0 ? (
          <Tray>{joining}</Tray>
        ) : (
          <OfferTable offer={offer} action={t('host')} onOffer={host}>
            {joining}
          </OfferTable>
        )}
        <p class="nearby-note muted">{t('intro')}</p>
      </>
    );
  }
  return (
    <>
      {lastError.value && <ErrorCard reason={lastError.value} />}
      {content()}
      {step.name !== 'first' && (
        <Button kind="quiet" onClick={() => go({ name: 'first' })}>
          {t('cancel')}
        </Button>
      )}
    </>
  );
}
