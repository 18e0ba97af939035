import { afterEach, expect, test } from 'vitest';
import { chooseLanguage } from '../core/i18n/choice';
import { readPdn } from '../core/pdn';
import { textOfFile } from '../core/tournament';

afterEach(() => chooseLanguage('en'));

const record = (name: Uint8Array): Uint8Array => Buffer.concat([Buffer.from('[White "'), name, Buffer.from('"]\n1. a3-a4 *')]);

/** A name as a list of players gives it, and as a game's record does. */
function read(name: Uint8Array): unknown[] {
  const [entry] = readPdn(record(name), 'turkish');
  return [textOfFile(name), entry.game.tags[0][1]];
}

test.each([['ar', 'علي'], ['tr', 'Úáí'], ['en', 'Úáí']] as const)('in %s, a file in a Windows code page is read as %s, and one in UTF-8 as ever', async (language, name) => {
  await chooseLanguage(language);
  expect(read(Uint8Array.of(0xda, 0xe1, 0xed))).toEqual([name, name]);
  expect(read(Buffer.from('Işık علي'))).toEqual(['Işık علي', 'Işık علي']);
});
