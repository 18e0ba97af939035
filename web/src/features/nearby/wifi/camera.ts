import { sleep } from '../../../core/time';
import { PairingError } from './errors';

/** Larger frames read no better, and take longer. */
const LONGEST_SIDE = 960;
const BETWEEN_FRAMES_MS = 100;

/** Throws a `PairingError`. */
export async function openCamera(): Promise<MediaStream> {
  try {
    return await navigator.mediaDevices.getUserMedia({ video: { facingMode: 'environment', width: { ideal: 1280 } } });
  } catch (error) {
    throw new PairingError(error instanceof DOMException && error.name === 'NotAllowedError' ? 'cameraRefused' : 'noCamera');
  }
}

export const closeCamera = (stream: MediaStream): void => stream.getTracks().forEach((track) => track.stop());

/** Shows the camera in `video`, and reports each QR code that it sees, until `signal` is aborted. */
export async function scanCodes(video: HTMLVideoElement, onText: (text: string) => void, signal: AbortSignal): Promise<void> {
  const stream = await openCamera();
  try {
    video.srcObject = stream;
    const { decodeQR } = await import('qr/decode.js');
    const canvas = document.createElement('canvas');
    const context = canvas.getContext('2d', { willReadFrequently: true });
    const read = (): string | undefined => {
      const scale = Math.min(1, LONGEST_SIDE / Math.max(video.videoWidth, video.videoHeight));
      [canvas.width, canvas.height] = [video.videoWidth * scale, video.videoHeight * scale];
      try {
        context?.drawImage(video, 0, 0, canvas.width, canvas.height);
        return context ? decodeQR(context.getImageData(0, 0, canvas.width, canvas.height)) : undefined;
      } catch {
        // There is no frame yet, or no code in it.
        return undefined;
      }
    };
    while (!signal.aborted) {
      const text = read();
      if (text) onText(text);
      await sleep(BETWEEN_FRAMES_MS);
    }
  } finally {
    closeCamera(stream);
  }
}
