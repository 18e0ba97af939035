// The two scans that link two devices, a step at a time.
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { keepAwake } from '../../../core/platform';
import { Button, copyText } from '../../../core/ui';
import { QrCode } from '../../../shared/qr-code/QrCode';
import { closeCamera, openCamera } from './camera';
import { CodeScanner } from './CodeScanner';
import { pairingProblem, type PairingProblem } from './errors';
import { t } from './messages';
import { Peer, readOffer } from './peer';
import './pairing.css';

interface AttemptProps {
  again?: boolean;
  /** Makes this attempt's peer, which is handed on when it opens, or else closed when the attempt ends. */
  newPeer: () => Peer;
  onRestart: () => void;
}

function Step({ number, title, children }: { number?: 1 | 2; title: string; children: ComponentChildren }): VNode {
  return (
    <div class="pairing">
      <div aria-live="polite">
        {number && <p class="label">{t('step', { number })}</p>}
        <h3>{title}</h3>
      </div>
      {children}
    </div>
  );
}

function OwnCode({ code, help, children }: { code: string; help: string; children?: ComponentChildren }): VNode {
  return (
    <>
      <p class="muted">{help}</p>
      <QrCode text={code} label={t('ownCode')} />
      {children}
      <Button kind="quiet" icon="copy" onClick={() => void copyText(code)}>
        {t('copy')}
      </Button>
    </>
  );
}

function HostAttempt({ again, newPeer, onRestart }: AttemptProps): VNode {
  const [offer, setOffer] = useState<{ peer: Peer; code: string } | undefined>(undefined);
  const [step, setStep] = useState<'show' | 'scan' | 'connect'>('show');
  const [problem, setProblem] = useState<PairingProblem | undefined>(undefined);
  const fail = (error: unknown): void => setProblem(pairingProblem(error));
  useEffect(() => {
    const prepare = async (): Promise<void> => {
      // Without a camera the codes are pasted, and the second step says so.
      const camera = await openCamera().catch(() => undefined);
      try {
        const peer = newPeer();
        setOffer({ peer, code: await peer.offer() });
      } finally {
        if (camera) closeCamera(camera);
      }
    };
    prepare().catch(fail);
  }, []);

  if (problem) {
    return (
      <Step title={t('failed')}>
        <p role="alert">{t(`problem.${problem}`)}</p>
        <Button kind="primary" icon="restart" onClick={onRestart}>
          {t('retry')}
        </Button>
      </Step>
    );
  }
  if (!offer || step === 'connect') {
    return (
      <Step title={t(offer ? 'connecting' : 'preparing')}>
        <progress aria-label={t(offer ? 'connecting' : 'preparing')} />
        {!offer && <p class="muted">{t('preparingHelp')}</p>}
      </Step>
    );
  }
  if (step === 'show') {
    return (
      <Step number={1} title={t('showOffer')}>
        <OwnCode code={offer.code} help={t(again ? 'friendScansAgain' : 'showOfferHelp')}>
          <Button kind="primary" icon="camera" onClick={() => setStep('scan')}>
            {t('next')}
          </Button>
        </OwnCode>
      </Step>
    );
  }
  const accept = (text: string): void => {
    offer.peer.accept(offer.peer.readAnswer(text)).catch(fail);
    setStep('connect');
  };
  return (
    <Step number={2} title={t('scanAnswer')}>
      <CodeScanner help={t('scanAnswerHelp')} onCode={accept} />
      <Button kind="quiet" icon="back" onClick={() => setStep('show')}>
        {t('showAgain')}
      </Button>
    </Step>
  );
}

function GuestAttempt({ again, newPeer, onRestart }: AttemptProps): VNode {
  const [code, setCode] = useState<string | undefined>(undefined);
  const answer = async (text: string): Promise<void> => {
    const offer = readOffer(text);
    setCode(await newPeer().answer(offer));
  };
  if (!code) {
    return (
      <Step number={1} title={t('scanOffer')}>
        <CodeScanner help={t(again ? 'friendScansAgain' : 'scanOfferHelp')} onCode={answer} />
      </Step>
    );
  }
  return (
    <Step number={2} title={t('showAnswer')}>
      <OwnCode code={code} help={t('showAnswerHelp')} />
      <Button kind="quiet" icon="restart" onClick={onRestart}>
        {t('startOver')}
      </Button>
    </Step>
  );
}

interface PairingProps {
  side: 'host' | 'guest';
  /** The two have a game under way. */
  again?: boolean;
  /** Takes over a peer whose channel is open. */
  onPaired: (peer: Peer) => void;
}

function Attempt({ side, onPaired, ...rest }: PairingProps & { onRestart: () => void }): VNode {
  const [attempt] = useState<{ peer?: Peer; isOver?: true }>({});
  useEffect(
    () => () => {
      attempt.isOver = true;
      attempt.peer?.close();
    },
    [],
  );
  const newPeer = (): Peer => {
    attempt.peer?.close();
    const peer = (attempt.peer = new Peer());
    // The question about the camera may be answered after the player has gone.
    if (attempt.isOver) peer.close();
    void peer.opened.then(() => {
      attempt.peer = undefined;
      onPaired(peer);
    });
    return peer;
  };
  return side === 'host' ? <HostAttempt newPeer={newPeer} {...rest} /> : <GuestAttempt newPeer={newPeer} {...rest} />;
}

export function Pairing(props: PairingProps): VNode {
  const [attempts, setAttempts] = useState(0);
  useEffect(keepAwake, []);
  return <Attempt key={attempts} {...props} onRestart={() => setAttempts(attempts + 1)} />;
}
