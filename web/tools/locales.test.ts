import { isLiteralElement, isPluralElement, isPoundElement, isSelectElement, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import { describe, expect, test } from 'vitest';
import { LANGUAGE_CODES, LANGUAGES } from '../src/core/i18n/languages';
import { parseMessage } from './messages-plugin';
import { readSources } from './sources';

/** A language's messages as they are written, by file name. */
function readFolder(code: string): Record<string, Record<string, string>> {
  const files = Object.entries(readSources(new RegExp(`^locales/${code}/.*\\.json$`)));
  return Object.fromEntries(files.map(([path, text]) => [path.split('/').at(-1), JSON.parse(text)]));
}

/** The parts, and those of all their branches. */
function flatten(parts: MessageFormatElement[]): MessageFormatElement[] {
  return parts.flatMap((part) => [part, ...(isPluralElement(part) || isSelectElement(part) ? Object.values(part.options).flatMap(({ value }) => flatten(value)) : [])]);
}

/** Each message's parts, under a name such as `home.json: continue`. Throws if one does not parse. */
function messagesOf(code: string): [string, MessageFormatElement[]][] {
  return Object.entries(readFolder(code)).flatMap(([file, messages]) =>
    Object.entries(messages).map(([key, message]): [string, MessageFormatElement[]] => [`${file}: ${key}`, flatten(parseMessage(message))]),
  );
}

/** Only the names are compared, since a number may need a plural in one language and none in another. */
function signatures(code: string): Record<string, string[]> {
  const argumentsOf = (parts: MessageFormatElement[]): string[] => parts.flatMap((part) => (isLiteralElement(part) || isPoundElement(part) ? [] : [part.value]));
  return Object.fromEntries(messagesOf(code).map(([name, parts]) => [name, [...new Set(argumentsOf(parts))].sort()]));
}

const textOf = (parts: MessageFormatElement[]): string => parts.filter(isLiteralElement).map(({ value }) => value).join(' ');

/** Names of products, formats and keys, which are not translated. */
const NAMES = new Set('Android BH BlueZ Chrome CSV Dama Enter Escape FEN Firefox GIF Hub iPad iPhone Linux Mac macOS PDF PDN PostgreSQL QR Redis Safari SB TRF Valkey Windows'.split(' '));
/** Words that Turkish spells as English does. */
const SAME_IN_TURKISH = new Set('Berger Bluetooth Buchholz Dameo Normal PIN Site Sonneborn'.split(' '));
const ISOLATE = /\u2066[^\u2066\u2069]*\u2069/g;

const latinWords = (text: string): string[] => (text.match(/[A-Za-z]{2,}/g) ?? []).filter((word) => !NAMES.has(word));

test('each folder of texts has its row in the table of languages', () => {
  const folders = Object.keys(readSources(/^locales\/.*\.json$/)).map((path) => path.split('/')[1]);
  expect(new Set(folders)).toEqual(new Set(LANGUAGE_CODES));
});

test('each English file is used once, under its own name', () => {
  const uses = Object.values(readSources(/(?<!\.test)\.tsx?$/)).flatMap((code) =>
    [...code.matchAll(/defineMessages\('(.*?)'/g)].map(([, name]) => [`${name}.json`, /\/locales\/en\/(.*)'/.exec(code)?.[1]]),
  );
  expect(uses.sort()).toEqual(Object.keys(readFolder('en')).map((file) => [file, file]).sort());
});

test.each(LANGUAGE_CODES)('each plural in %s has the categories of its language, and no others', (code) => {
  const faults = messagesOf(code).flatMap(([name, parts]) =>
    parts.filter(isPluralElement).flatMap(({ options, pluralType }) => {
      const categories: string[] = new Intl.PluralRules(code, { type: pluralType }).resolvedOptions().pluralCategories;
      const given = Object.keys(options).filter((option) => !option.startsWith('='));
      // With two categories, one form may serve both: "# min", and any Turkish noun after a number.
      const needed = categories.length > 2 ? categories : ['other'];
      const wrong = [...needed.filter((category) => !given.includes(category)), ...given.filter((category) => !categories.includes(category))];
      return wrong.map((category) => `${name}: ${category}`);
    }),
  );
  expect(faults).toEqual([]);
});

describe.each(LANGUAGE_CODES.filter((code) => code !== 'en'))('%s', (code) => {
  test('has exactly the keys of English, and each message parses and has the same arguments', () => {
    expect(signatures(code)).toEqual(signatures('en'));
  });

  test('has no message left in English', () => {
    const english = new Map(messagesOf('en').map(([name, parts]) => [name, textOf(parts)]));
    const same = messagesOf(code).filter(([name, parts]) => textOf(parts) === english.get(name));
    const left = same.filter(([, parts]) => latinWords(textOf(parts)).some((word) => code !== 'tr' || !SAME_IN_TURKISH.has(word)));
    expect(left.map(([name]) => name)).toEqual([]);
  });

  test('loads its own folder, whole', async () => {
    const { default: loaded, onDemand } = await LANGUAGES[code].load();
    expect([...Object.keys(loaded), ...Object.keys(onDemand)].sort()).toEqual(Object.keys(readFolder(code)).map((file) => `./${file}`).sort());
    expect(loaded['./home.json'].continue).toBe(readFolder(code)['home.json'].continue);
  });
});

test('Turkish calls a puzzle what the glossary does', () => {
  expect(messagesOf('tr').filter(([, parts]) => /bulmaca/i.test(textOf(parts))).map(([name]) => name)).toEqual([]);
});

describe('Arabic', () => {
  /** The messages whose text, outside its left-to-right isolates, has the fault. */
  const faulty = (hasFault: (text: string) => boolean): string[] =>
    messagesOf('ar').filter(([, parts]) => hasFault(textOf(parts).replaceAll(ISOLATE, ''))).map(([name]) => name);

  test('has no Latin word but names', () => {
    expect(faulty((text) => latinWords(text).length > 0)).toEqual([]);
  });

  test('isolates squares, scores and time controls, and closes each isolate', () => {
    expect(faulty((text) => /[a-h][1-8]|\d[–+]\d|[\u2066-\u2069]/.test(text))).toEqual([]);
  });

  test('has Arabic punctuation and Western digits', () => {
    expect(faulty((text) => /[,;?“”\u0660-\u0669]/.test(text))).toEqual([]);
  });

  test('writes direction marks as escapes, which an editor shows', () => {
    const files = Object.entries(readSources(/^locales\/ar\/.*\.json$/));
    expect(files.filter(([, text]) => /\p{Cf}/u.test(text)).map(([path]) => path)).toEqual([]);
  });
});
