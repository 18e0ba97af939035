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

function argumentsOf(parts: MessageFormatElement[]): string[] {
  const names = parts.flatMap((part) => {
    if (isLiteralElement(part) || isPoundElement(part)) return [];
    const branches = isPluralElement(part) || isSelectElement(part) ? Object.values(part.options) : [];
    return [part.value, ...branches.flatMap(({ value }) => argumentsOf(value))];
  });
  return [...new Set(names)].sort();
}

/** Each message's arguments, under a name such as `home.json: continue`. Throws if one does not parse. */
function signatures(code: string): Record<string, string[]> {
  const entries = Object.entries(readFolder(code)).flatMap(([file, messages]) =>
    Object.entries(messages).map(([key, message]) => [`${file}: ${key}`, argumentsOf(parseMessage(message))]),
  );
  return Object.fromEntries(entries);
}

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

describe.each(LANGUAGE_CODES.filter((code) => code !== 'en'))('%s', (code) => {
  test('has exactly the keys of English, and each message parses and has the same arguments', () => {
    expect(signatures(code)).toEqual(signatures('en'));
  });

  test('loads its own folder, whole', async () => {
    const { default: loaded, onDemand } = await LANGUAGES[code].load();
    expect([...Object.keys(loaded), ...Object.keys(onDemand)].sort()).toEqual(Object.keys(readFolder(code)).map((file) => `./${file}`).sort());
    expect(loaded['./home.json'].continue).toBe(readFolder(code)['home.json'].continue);
  });
});
