import { readFileSync } from 'node:fs';
import { afterEach, expect, test } from 'vitest';
import { chooseLanguage } from '../i18n/choice';
import { startFen } from '../rules';
import { checkPdnSize, describeRefusal, readPdn, writePdn } from '.';

const sample = (name) => readFileSync(new URL(`../../../../crates/rules/tests/records/${name}`, import.meta.url));
const refusal = (text) => describeRefusal([...readPdn(text)][0]);

afterEach(() => chooseLanguage('en'));

test('a file in a Turkish code page is read with its names', () => {
  const [entry] = readPdn(sample('turkish-windows-1254.pdn'));
  expect(entry).toMatchObject({ kind: 'read', finalFen: 'W:W:Bc6,d7,e7,h6', progress: expect.closeTo(1, 1) });
  expect(entry.game.tags[0]).toEqual(['White', 'Çağrı Işık']);
});

test('names are the same in every encoding, even in one file', () => {
  const text = '[White "Şükrü Işık"]\n1. a3-a4 *\n';
  const utf16 = [text, `\uFEFF${text}`].flatMap((marked) => [Buffer.from(marked, 'utf16le'), Buffer.from(marked, 'utf16le').swap16()]);
  const whites = (file) => [...readPdn(file)].map((entry) => entry.game.tags[0][1]);
  for (const file of [Buffer.from(text), ...utf16]) expect(whites(file)).toEqual(['Şükrü Işık']);
  expect(whites(Buffer.concat([sample('turkish-windows-1254.pdn'), Buffer.from(`\uFEFF${text}`)]))).toEqual(['Çağrı Işık', 'Şükrü Işık']);
});

test('comments and variations cross to JavaScript and back', () => {
  const [{ game, pdn }] = readPdn(sample('turkish-annotated.pdn'));
  expect(game.result).toBe('draw');
  expect(game.mainLine.plies[1].variations[0].plies[0]).toMatchObject({ move: 'a6-a5', comment: '[%clk 0:04:58]' });
  expect(writePdn(game)).toBe(pdn);
});

test('a game is written from its bare moves, and an illegal one is refused', () => {
  const game = (move) => ({ variant: 'dameo', startFen: startFen('dameo'), tags: [], result: undefined, mainLine: { plies: [{ move }] } });
  expect(writePdn(game('a1-d4'))).toBe('[Result "*"]\n[Variant "dameo"]\n\n1. a1-d4 *\n');
  expect(() => writePdn(game('a1-a5'))).toThrow('The piece on a1 cannot go to a5.');
});

test('refusals are explained in both languages', async () => {
  expect(refusal('1. e3-e4')).toBe('Game 1, line 1: No tag names the variant, and it could be Turkish draughts or Dameo.');
  expect([...readPdn('1. e3-e4', 'dameo')][0].game.variant).toBe('dameo');
  expect(() => checkPdnSize(65 * 2 ** 20)).toThrow('The file is larger than 64 MB.');
  await chooseLanguage('tr');
  expect(refusal('1. a3-a4 a6-a5\n2. h3-h4')).toBe(
    '1. oyun, 2. satır: 2. h3-h4 hamlesi Türk daması kurallarına uymuyor. a4 karesindeki taşla 2 taş almalısınız.',
  );
});
