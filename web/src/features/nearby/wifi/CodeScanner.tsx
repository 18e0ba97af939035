import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../../../core/ui';
import { scanCodes } from './camera';
import { pairingProblem, type PairingProblem } from './errors';
import { t } from './messages';

/** Reads a code by camera, or pasted. `onCode` throws a `PairingError` for one that will not do, and scanning goes on. */
export function CodeScanner({ help, onCode }: { help: string; onCode: (text: string) => Promise<void> | void }): VNode {
  const video = useRef<HTMLVideoElement | null>(null);
  const isBusy = useRef(false);
  const [cameraProblem, setCameraProblem] = useState<PairingProblem | undefined>(undefined);
  const [problem, setProblem] = useState<PairingProblem | undefined>(undefined);
  const [wantsField, setWantsField] = useState(false);
  const [pasted, setPasted] = useState('');

  const offer = async (text: string): Promise<void> => {
    if (isBusy.current) return;
    isBusy.current = true;
    try {
      await onCode(text);
    } catch (error) {
      setProblem(pairingProblem(error));
      isBusy.current = false;
    }
  };
  useEffect(() => {
    if (cameraProblem || !video.current) return undefined;
    const scanning = new AbortController();
    scanCodes(video.current, (text) => void offer(text), scanning.signal).catch((error: unknown) => setCameraProblem(pairingProblem(error)));
    return () => scanning.abort();
  }, [cameraProblem]);

  return (
    <>
      {cameraProblem ? (
        <p role="status">{t(`problem.${cameraProblem}`)}</p>
      ) : (
        <>
          <p class="muted">{help}</p>
          <div class="pairing-camera">
            <video ref={video} autoplay muted playsInline aria-label={t('camera')} />
          </div>
        </>
      )}
      {problem && (
        <p class="error" role="alert">
          {t(`problem.${problem}`)}
        </p>
      )}
      {cameraProblem || wantsField ? (
        <>
          <label class="field">
            <span class="label">{t('friendsCode')}</span>
            <textarea dir="ltr" rows={3} spellcheck={false} autocapitalize="off" placeholder="DAMA-…" value={pasted} onInput={(event) => setPasted(event.currentTarget.value)} />
          </label>
          <Button kind="primary" disabled={!pasted.trim()} onClick={() => void offer(pasted)}>
            {t('useCode')}
          </Button>
        </>
      ) : (
        <Button kind="quiet" icon="paste" onClick={() => setWantsField(true)}>
          {t('pasteInstead')}
        </Button>
      )}
      {cameraProblem === 'cameraRefused' && (
        <Button kind="quiet" icon="camera" onClick={() => setCameraProblem(undefined)}>
          {t('retryCamera')}
        </Button>
      )}
    </>
  );
}
