import { readFileSync } from 'node:fs';
import { afterEach, expect, test } from 'vitest';
import { chooseLanguage } from '../i18n/choice';
import { startFen } from '../rules';
import { checkPdnSize, describeRefusal, describeWarning, NotTextError, readPdn, writePdn } from '.';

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

function warningsOf(input, variant?): string[] {
  const found: string[] = [];
  Array.from(readPdn(input, variant, ({ shown }) => found.push(...shown.map(describeWarning))));
  return found;
}

test('games as people type them are read, or warned of', () => {
  const typed = (name) => readFileSync(new URL(`../../../../crates/rules/tests/typed/${name}`, import.meta.url));
  for (const row of String(typed('expected.tsv')).split('\n').slice(1, -1)) {
    const [name, must, position, has] = row.split('\t');
    const [entry, ...others] = readPdn(typed(name), 'turkish');
    expect([entry.kind, others], name).toEqual(['read', []]);
    if (position) expect(entry.finalFen, name).toBe(position);
    if (must === 'read') expect(writePdn(entry.game), name).toContain(has);
    if (must === 'tell') expect(warningsOf(typed(name), 'turkish'), name).toHaveLength(1);
  }
});

test('warnings are explained in both languages', async () => {
  const text = '1. a3-a4 h6-h5\n3. b3-b4 terk';
  expect(warningsOf(text)).toEqual([
    'Line 1: The game that starts with “a3-a4” names no variant. Turkish draughts was guessed.',
    'Line 2: “3. b3-b4” has the wrong number: this is White’s move 2.',
    'Line 2: “terk” names no side, and was taken to mean that Black resigned.',
  ]);
  await chooseLanguage('tr');
  expect(warningsOf(text)[1]).toBe('2. satır: “3. b3-b4” yanlış numaralanmış: bu, beyazın 2. hamlesi.');
});

test('a file that is not text is refused whole', () => {
  expect(() => [...readPdn(Uint8Array.from({ length: 999 }, (_, index) => index * 7))]).toThrow(NotTextError);
});
