// A WebRTC data channel between two devices on one network, agreed by two codes and no server.
import { readCode, writeCode, type Code } from './code';
import { fromSdp, toSdp } from './description';
import { PairingError } from './errors';

/** Without servers to ask, a browser knows its addresses at once; this only guards against one that never says so. */
const GATHER_TIMEOUT_MS = 5000;
/** From the second scan. On one network it takes well under a second. */
const CONNECT_TIMEOUT_MS = 15_000;

export const hasWebRtc = (): boolean => typeof RTCPeerConnection === 'function';

/** Make it while the camera is on: only then do browsers give out the device's real addresses. */
export class Peer {
  private readonly connection = new RTCPeerConnection({ iceServers: [] });
  readonly channel = this.connection.createDataChannel('dama', { negotiated: true, id: 0 });
  readonly opened = new Promise<void>((resolve) => this.channel.addEventListener('open', () => resolve()));
  private pairing = Math.floor(Math.random() * 0x10000);

  /** The host's code. */
  offer(): Promise<string> {
    return this.describe('offer');
  }

  /** The guest's code, in answer to the host's. */
  async answer(offer: Code): Promise<string> {
    this.pairing = offer.pairing;
    await this.connection.setRemoteDescription({ type: 'offer', sdp: toSdp(offer) });
    return this.describe('answer');
  }

  /** Throws unless the text is the answer to this offer. */
  readAnswer(text: string): Code {
    const code = readCode(text);
    if (code.type !== 'answer') throw new PairingError('hostsCode');
    if (code.pairing !== this.pairing) throw new PairingError('oldCode');
    return code;
  }

  /** Resolves once the channel is open. */
  async accept(answer: Code): Promise<void> {
    await this.connection.setRemoteDescription({ type: 'answer', sdp: toSdp(answer) });
    await new Promise((resolve, reject) => {
      setTimeout(() => reject(new PairingError('otherNetwork')), CONNECT_TIMEOUT_MS);
      void this.opened.then(resolve);
    });
  }

  close(): void {
    this.connection.close();
  }

  private async describe(type: Code['type']): Promise<string> {
    const { connection } = this;
    const gathered = new Promise<void>((resolve) => {
      setTimeout(resolve, GATHER_TIMEOUT_MS);
      connection.addEventListener('icegatheringstatechange', () => connection.iceGatheringState === 'complete' && resolve());
    });
    await connection.setLocalDescription(await (type === 'offer' ? connection.createOffer() : connection.createAnswer()));
    await gathered;
    return writeCode({ ...fromSdp(type, connection.localDescription?.sdp ?? ''), pairing: this.pairing });
  }
}

/** Throws unless the text is a host's code. */
export function readOffer(text: string): Code {
  const code = readCode(text);
  if (code.type !== 'offer') throw new PairingError('guestsCode');
  return code;
}
