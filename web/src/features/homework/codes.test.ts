import decodeQR from 'qr/decode.js';
import { encode } from 'uqr';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../core/random';
import { LONGEST_CODE, seal, unseal } from '../../shared/game-link/envelope';
import fixture from './codes-v1.fixture.json';
import { findCodes, LONGEST_PASTE } from './find-codes';
import { LONGEST_QR_LINK } from './qr';
import { LONGEST_NAME, MARKS, readResultCode, sealResult, writeResultCode, type Result } from './result-code';
import { pastedSetCode, readSetCode, writeSetCode } from './set-code';
import { editionOf, LONGEST_TASK_TEXT, MOST_TASKS, type HomeworkSet, type HomeworkTask } from './task';
import { SHOT, TASKS, TWO_KINGS } from './test-examples';

describe('a set’s code', () => {
  const set: HomeworkSet = { id: '00c0ffe', title: 'Hafta 3', tasks: TASKS };
  const code = writeSetCode(set)!;
  const squares = [...'12345'].flatMap((row) => [...'abcdefgh'].map((file) => file + row));
  const many = (count: number, text: string): HomeworkTask[] => squares.slice(0, count).map((square) => ({ variant: 'turkish', fen: `B:WK${square}:Ba7,b7`, goal: 'hold', text, lines: [['b7-c7']] }));

  test('of version 1 opens, is written the same today, and keeps its edition', () => {
    expect(readSetCode(fixture.set.code)).toEqual(fixture.set);
    expect(writeSetCode(fixture.set as HomeworkSet)).toBe(fixture.set.code);
    expect(editionOf(fixture.set.tasks as HomeworkTask[])).toBe(fixture.results[0]!.result.edition);
  });

  test('is refused when cut off anywhere, or with any character changed', () => {
    for (let at = 0; at < code.length; at++) {
      expect(readSetCode(code.slice(0, at))).toEqual({ problem: 'cutOff' });
      expect(readSetCode(code.slice(0, at) + (code[at] === 'a' ? 'b' : 'a') + code.slice(at + 1))).toHaveProperty('problem');
    }
  });

  test('says when it is newer, too long or against the rules', () => {
    expect(readSetCode(seal(2, new Uint8Array(20))!)).toEqual({ problem: 'newer' });
    expect(readSetCode('1'.repeat(5_000_000))).toEqual({ problem: 'tooLong' });
    expect(readSetCode(writeSetCode({ ...set, tasks: [{ ...SHOT, lines: [['b5-b3']] }] })!)).toMatchObject({ problem: 'illegal' });
    expect(readSetCode(writeSetCode({ ...set, tasks: [SHOT, SHOT] })!)).toEqual({ problem: 'damaged' });
  });

  test('with a good checksum round altered contents gives a set within the limits, or a problem', () => {
    const random = seededRandom(18);
    const { contents } = unseal(1, code) as { contents: Uint8Array };
    const outcomes = Array.from({ length: 400 }, () => readSetCode(seal(1, contents.map((byte) => (random() < 0.01 ? random() * 256 : byte)))!));
    expect(new Set(outcomes.map((read) => ('problem' in read ? read.problem : read.tasks.length)))).toEqual(new Set([3, 'damaged', 'illegal']));
    expect(readSetCode(seal(1, new Uint8Array(2900).fill(255))!)).toEqual({ problem: 'damaged' });
  });

  test('holds the most tasks, and is not written for more or for too much text', () => {
    expect(readSetCode(writeSetCode({ ...set, tasks: many(MOST_TASKS, 'Find the move') })!)).toMatchObject({ tasks: many(MOST_TASKS, 'Find the move') });
    expect(writeSetCode({ ...set, tasks: many(MOST_TASKS + 1, '') })).toBeUndefined();
    expect(writeSetCode({ ...set, tasks: many(MOST_TASKS, 'ş'.repeat(LONGEST_TASK_TEXT)) })).toBeUndefined();
    expect(writeSetCode({ ...set, tasks: [] })).toBeUndefined();
  });

  test('keeps the longest text in any script, and drops what would reorder the page', () => {
    const texts = ['🙂'.repeat(LONGEST_TASK_TEXT), 'a\u202Eb\nc'];
    const tasks = [TWO_KINGS, SHOT].map((task, index) => ({ ...task, text: texts[index]! }));
    expect(readSetCode(writeSetCode({ ...set, tasks })!)).toMatchObject({ tasks: [{ text: texts[0] }, { text: 'ab c' }] });
  });

  test.each([
    ['a message', `For Friday: https://club.example/#/h/${code}. Good luck!`],
    ['the phone app’s link', `dama://open#/h/${code}`],
    ['a quoted mail', `> https://club.example/#/h/${code.slice(0, 50)}\r\n> ${code.slice(50)}\r\n> ${'more words '.repeat(LONGEST_CODE)}`],
    ['a mail filter’s link', `https://filter.example/?url=${encodeURIComponent(`https://club.example/#/h/${code}`)}&data=1`],
  ])('is found in %s', (_, text) => expect(readSetCode(pastedSetCode(text)!)).toEqual({ ...set, code }));

  test('at the limit for a QR code makes one of 117 modules, which scans at three pixels each', () => {
    const link = `https://club.example/#/h/${code.repeat(9)}`.slice(0, LONGEST_QR_LINK);
    const { data, size } = encode(link, { ecc: 'M', border: 4 });
    const width = 3 * size;
    const pixels = Uint8Array.from({ length: 4 * width * width }, (_, at) => (at % 4 < 3 && data[Math.floor((at >> 2) / width / 3)]![Math.floor(((at >> 2) % width) / 3)] ? 0 : 255));
    expect([link.length, size - 8]).toEqual([LONGEST_QR_LINK, 117]);
    expect(decodeQR({ width, height: width, data: pixels })).toBe(link);
  });
});

describe('a result code', () => {
  const result: Result = { setId: '00c0ffe', edition: '0a1b2', pupilId: '07f3a9c', name: 'Ayşe', revision: 2, marks: ['first', 'late', 'unsolved', 'untried'] };
  const code = writeResultCode(result);
  const read = (text: string): unknown[] => findCodes(text).map((found) => ('problem' in found ? found.problem : found.result));

  test.each(fixture.results)('of version 1 opens, and is written the same today: $result.name', (old) => {
    expect(readResultCode(old.code)).toMatchObject(old);
    expect(writeResultCode(old.result as Result)).toBe(old.code);
  });

  test('carries any marks, and a name in any script', () => {
    const random = seededRandom(3);
    const names = ['A', 'Çağrı Işık', 'فاطمة', '李明', 'Ünal '.repeat(5).trim(), '𠮷'.repeat(LONGEST_NAME)];
    for (let count = 1; count <= MOST_TASKS; count++) {
      for (const name of names) {
        const sent = { ...result, name, marks: Array.from({ length: count }, () => MARKS[Math.floor(random() * 4)]!) };
        expect(read(writeResultCode(sent))).toEqual([sent]);
      }
    }
  });

  test.each([
    ['in lower case', code.toLowerCase()],
    ['without hyphens', code.replaceAll('-', '')],
    ['with spaces', code.replaceAll('-', ' \u00A0')],
    ['with dashes and invisible marks', code.replaceAll('-', '\u200E–')],
    ['with letters for 0 and 1', code.replaceAll('0', 'o').replaceAll('1', 'l')],
    ['on a Turkish keyboard', code.replaceAll('1', 'ı')],
    ['in Turkish capitals', code.replaceAll('1', 'İ')],
    ['in full-width letters', code.replaceAll(/\w/g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0))],
    ['over two quoted lines', `> ${code.slice(0, 20)}\r\n> ${code.slice(20)}`],
    ['in a link', `(https://club.example/#/r/${code}).`],
    ['in an escaped link', encodeURIComponent(`https://club.example/#/r/${code}`)],
    ['glued to words', `kodum${code}tamam`],
  ])('reads the same %s', (_, text) => expect(read(text)).toEqual([result]));

  test('is never misread with a symbol changed, dropped or swapped, and is always reported', () => {
    for (const [at, symbol] of [...code].entries()) {
      if (symbol === '-') continue;
      const [before, after] = [code.slice(0, at), code.slice(at + 1)];
      const slips = [before + (symbol === 'X' ? 'Y' : 'X') + after, before + after, ...(after[0] && after[0] !== '-' && after[0] !== symbol ? [before + after[0] + symbol + after.slice(1)] : [])];
      for (const slip of slips) expect(read(slip), slip).toEqual([expect.stringMatching(/mistyped|cutOff/)]);
    }
  });

  test('says when it is cut off or newer', () => {
    for (let length = 3; length < code.length; length++) expect(read(code.slice(0, length))).toEqual(['cutOff']);
    expect(read(sealResult(2, new Uint8Array(30)))).toEqual(['newer']);
    expect(read(sealResult(1, new Uint8Array(30)))).toEqual(['mistyped']);
  });

  test('is found among a chat’s other words, with its line, also after a broken one', () => {
    const other = { ...result, name: 'Bram' };
    const chat = [
      `[12.03.2026 18:04] Gandhi: Delhi, dhikr, ADH1, 4111-1111-1111-1111-1111, 123e4567-e89b-12d3-a456-426614174000`,
      `[12.03.2026 18:05] Ayşe: ${code.slice(0, 19)}`,
      `${code} ${writeResultCode(other)} 🙂`,
    ].join('\r\n');
    expect(findCodes(chat)).toMatchObject([{ line: 2, problem: 'mistyped', excerpt: `${code.slice(0, 14)}…` }, { line: 3, result }, { line: 3, result: other }]);
  });

  test.each(['DH1', 'DH1 ', 'AAAA-'])('a long paste of nothing but “%s” holds no result', (piece) => {
    expect(findCodes(piece.repeat(LONGEST_PASTE / 50)).filter((found) => 'result' in found)).toEqual([]);
  });
});
