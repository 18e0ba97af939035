import { parse } from '@formatjs/icu-messageformat-parser';
import { afterEach, expect, test } from 'vitest';
import { balanced, isolateIn } from './bidi';
import { catalogue, defineMessages, listOf, type Catalogue } from './catalogue';

const [LRI, RLI, FSI, PDI, RLO] = ['\u2066', '\u2067', '\u2068', '\u2069', '\u202e'];

const t = defineMessages('bidi-test', { won: parse('{color, select, white {White} other {Black}}: {name} won {count, number}') });
const arabic = { './bidi-test.json': { won: parse('{color, select, white {الأبيض} other {الأسود}} {color}: فاز {name} {count, number}') } };
const useArabic = (): void => void (catalogue.value = { language: 'ar', files: arabic } as unknown as Catalogue);

afterEach(() => void (catalogue.value = { language: 'en', files: {} }));

test('an English message has marks only round a value that runs right to left', () => {
  expect(t('won', { color: 'white', name: 'Çağrı (2)', count: 1200 })).toBe('White: Çağrı (2) won 1,200');
  expect(t('won', { color: 'black', name: 'علي', count: 3 })).toBe(`Black: ${FSI}علي${PDI} won 3`);
});

test('an Arabic message isolates what it shows, selects by the bare value, and has Western digits', () => {
  useArabic();
  expect(t('won', { color: 'white', name: 'علي', count: 12 })).toBe(`الأبيض ${FSI}white${PDI}: فاز علي 12`);
  expect(t('won', { color: 'black', name: 'a3 أو b4', count: 1 })).toContain(`${RLI}a3 أو b4${PDI}`);
  expect(listOf(['علي', 'Bob'])).toBe(`علي، ${FSI}Bob${PDI}`);
});

test('a line of Arabic breaks between moves, and never within one', () => {
  expect(isolateIn('rtl', '1. h1-h8 a6×a4 2… b6-b5')).toBe(`${FSI}1.\u00a0h1-\u2060h8 a6×a4 2…\u00a0b6-\u2060b5${PDI}`);
  expect(isolateIn('rtl', '1. Jean-Luc')).toBe(`${FSI}1. Jean-Luc${PDI}`);
});

test('no run of direction controls closes its isolate early, or leaves one open', () => {
  const parts = [LRI, RLI, FSI, PDI, RLO, '\u2029', 'x'];
  let texts = [''];
  for (let length = 0; length < 4; length++) texts = texts.flatMap((text) => parts.map((part) => text + part));
  for (const text of texts) {
    const isolated = isolateIn('rtl', text);
    let depth = 0;
    const depths = [...isolated].map((mark) => (depth += Number([LRI, RLI, FSI].includes(mark)) - Number(mark === PDI)));
    expect(depths.indexOf(0)).toBe(depths.length - 1);
    expect(isolated).not.toContain('\u2029');
    expect(balanced(balanced(text))).toBe(balanced(text));
  }
});
