import { expect, test } from 'vitest';
import { readCode, writeCode } from './code';
import { fromSdp, toSdp } from './description';
import { pairingProblem } from './errors';

const MDNS = '1f4712db-ea17-4bcf-a596-105139dfd8bf.local';
const sdp = (...addresses) =>
  [
    ...addresses.map((address, index) => `a=candidate:${index} 1 UDP 2122252543 ${address} ${50_000 + index} typ host`),
    'a=candidate:9 1 tcp 1518280447 192.168.1.9 9 typ host tcptype active',
    'a=ice-ufrag:Xy+/',
    'a=ice-pwd:0123456789abcdefghijKLMN',
    `a=fingerprint:sha-256 ${Array.from({ length: 32 }, (_, index) => (0xe0 + index).toString(16).toUpperCase()).join(':')}`,
  ].join('\r\n');
const CODE = { ...fromSdp('offer', sdp('fd00::1:2', '192.168.1.23', MDNS)), pairing: 0xbeef };

function problem(work) {
  try {
    return work();
  } catch (error) {
    return pairingProblem(error);
  }
}

test('a description crosses a code and SDP whole, with IPv4 before IPv6', () => {
  expect(CODE.candidates).toEqual([{ address: '192.168.1.23', port: 50_001 }, { address: MDNS, port: 50_002 }, { address: 'fd00::1:2', port: 50_000 }]);
  expect({ ...fromSdp('offer', toSdp(readCode(writeCode(CODE)))), pairing: CODE.pairing }).toEqual(CODE);
});

test('a code of version 1 keeps its letters', () => {
  const text = 'DAMA-AEAL53YELB4SWLYYGAYTEMZUGU3DOOBZMFRGGZDFMZTWQ2LKJNGE2TXA4HROHZHF43T6R2PK5PWO33XP6DY7F47U6X3PP6HZ7L57Z7P674AMBKABC7BVCAQ7I4JNX2QXJPH2LFQQKE457WF7YNJAD7IAAAAAAAAAAAAAAAAAAAAQAAWDKCJR2';
  expect([writeCode(CODE), readCode(text)]).toEqual([text, CODE]);
});

test('a code is found as people paste it', () => {
  const text = writeCode(CODE);
  const pasted = [` ${text}\n`, text.toLowerCase(), text.toLocaleLowerCase('tr'), text.replace('-', '–'), `Ayşe: “${text}”.`, `Dama kodum ${text} hadi gel`, text.replaceAll(/.{30}/g, '$&\r\n')];
  for (const form of pasted) expect(readCode(form), form).toEqual(CODE);
});

test('a code that is cut anywhere, or has any letter changed, is refused', () => {
  const text = writeCode(CODE);
  for (let at = 25; at < text.length; at++) {
    expect(problem(() => readCode(text.slice(0, at)))).toBe('damagedCode');
    expect(problem(() => readCode(text.slice(0, at) + (text[at] === 'A' ? 'Q' : 'A') + text.slice(at + 1)))).toBe('damagedCode');
  }
  for (const other of ['', 'https://dama.example/#/room/ABCDEF', text + ' '.repeat(5000)]) expect(problem(() => readCode(other))).toBe('notACode');
  expect(problem(() => readCode(writeCode({ ...CODE, ufrag: 'ab\r\na=x' })))).toBe('damagedCode');
});

test('no address beyond the local network is offered or tried', () => {
  const far = ['203.0.113.7', '100.64.0.9', '2001:db8::1', '::ffff:203.0.113.7', '224.0.0.1', 'stun.example'];
  expect(problem(() => fromSdp('offer', sdp(...far)))).toBe('noNetwork');
  const candidates = [...far, '172.20.10.2'].map((address) => ({ address, port: 1 }));
  expect(toSdp({ ...CODE, candidates }).match(/^a=candidate.*/gm)).toEqual(['a=candidate:1 1 udp 2122260223 172.20.10.2 1 typ host']);
});
