// The few parts of a WebRTC session description that a data channel needs, to and from SDP (RFC 8839 and 8841).
import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import ipaddr from 'ipaddr.js';
import { PairingError } from './errors';

export interface Candidate {
  /** An IP address, or the `UUID.local` behind which a browser hides one. */
  address: string;
  port: number;
}

export interface Description {
  type: 'offer' | 'answer';
  ufrag: string;
  password: string;
  /** SHA-256 of the DTLS certificate. */
  fingerprint: Uint8Array;
  candidates: Candidate[];
}

/** Each makes the QR code denser. */
export const MAX_CANDIDATES = 4;
const MDNS_NAME = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}\.local$/i;

/** Only such addresses are offered or tried, so no packet is sent beyond the local network, whatever a code says. */
function isLocal(address: string): boolean {
  if (!ipaddr.isValid(address)) return MDNS_NAME.test(address);
  const ip = ipaddr.parse(address);
  // A link-local IPv6 address is useless without its interface.
  return ['private', 'uniqueLocal', 'loopback'].includes(ip.range()) || (ip.kind() === 'ipv4' && ip.range() === 'linkLocal');
}

export function fromSdp(type: Description['type'], sdp: string): Description {
  const [ufrag, password, fingerprint] = ['ice-ufrag:', 'ice-pwd:', 'fingerprint:sha-256 '].map((name) => new RegExp(`^a=${name}(\\S+)`, 'im').exec(sdp)?.[1]);
  if (!ufrag || !password || !fingerprint) throw new PairingError('failed');
  const candidates = [...sdp.matchAll(/^a=candidate:\S+ 1 udp \d+ (\S+) (\d+) typ host/gim)]
    .map(([, address = '', port]) => ({ address, port: Number(port) }))
    .filter(({ address }) => isLocal(address));
  // IPv4 first, as every home network has it.
  candidates.sort((a, b) => Number(a.address.includes(':')) - Number(b.address.includes(':')));
  if (candidates.length === 0) throw new PairingError('noNetwork');
  return { type, ufrag, password, fingerprint: hexToBytes(fingerprint.replaceAll(':', '')), candidates: candidates.slice(0, MAX_CANDIDATES) };
}

export function toSdp({ type, ufrag, password, fingerprint, candidates }: Description): string {
  const lines = [
    'v=0',
    'o=- 1 1 IN IP4 127.0.0.1',
    's=-',
    't=0 0',
    'a=group:BUNDLE 0',
    'm=application 9 UDP/DTLS/SCTP webrtc-datachannel',
    'c=IN IP4 0.0.0.0',
    'a=mid:0',
    `a=ice-ufrag:${ufrag}`,
    `a=ice-pwd:${password}`,
    `a=fingerprint:sha-256 ${bytesToHex(fingerprint).toUpperCase().replaceAll(/..(?=.)/g, '$&:')}`,
    `a=setup:${type === 'offer' ? 'actpass' : 'active'}`,
    'a=sctp-port:5000',
    ...candidates.filter(({ address }) => isLocal(address)).map(({ address, port }, index) => `a=candidate:${index + 1} 1 udp ${2_122_260_223 - 256 * index} ${address} ${port} typ host`),
  ];
  return `${lines.join('\r\n')}\r\n`;
}
