import { beforeAll, describe, expect, test } from 'vitest';
import { foldForSearch, westernDigits } from '../core/i18n';
import { loadPdn, readPdn } from '../core/pdn';
import { parseServer } from '../core/platform/native/server-address';
import { readTyped } from '../features/editor/draft';
import { findCodes } from '../features/homework/find-codes';
import { writeResultCode } from '../features/homework/result-code';
import { readInvitation } from '../features/online/account/invitation';
import { readCode, readTournamentCode } from '../features/online/rooms/code';
import { guessRoles, readGrid } from '../features/tournaments/roster/grid';
import { readLines } from '../features/tournaments/roster/lines';
import { isSecretOf, makeSecret } from '../shared/limits/secrets';

beforeAll(loadPdn);

function players(text: string): unknown[] {
  const grid = readGrid(text);
  return readLines(grid, guessRoles(grid), []).flatMap(({ name, rating, leftOut }) => (leftOut ? [] : [[name, rating]]));
}

describe.each(['٠١٢٣٤٥٦٧٨٩', '۰۱۲۳۴۵۶۷۸۹'])('in the digits %s', (digits) => {
  const typed = (text: string): string => text.replaceAll(/\d/g, (digit) => digits[Number(digit)]!);

  test('each has its value', () => expect(westernDigits(digits)).toBe('0123456789'));

  test('a PIN opens whichever digits it was set in', async () => {
    const [western, eastern] = [await makeSecret('2468'), await makeSecret(typed('2468'))];
    expect([await isSecretOf(typed('2468'), western), await isSecretOf('2468', eastern), await isSecretOf(typed('2469'), eastern)]).toEqual([true, true, false]);
  });

  test('codes and addresses are read, also with the marks of the message that they were copied from', () => {
    expect(readCode(`\u200f${typed('ab2 9c7')}\u2069`)).toBe('AB29C7');
    expect(readTournamentCode(typed('AB29-C734'))).toBe('AB29C734');
    expect(readInvitation(typed('https://club.example/#/join/AB29'))).toBe('AB29');
    expect(parseServer(typed('club.example:8443'))).toEqual({ url: 'https://club.example:8443/' });
    const code = writeResultCode({ setId: '00c0ffe', edition: '0a1b2', pupilId: '000007f', name: 'نور', revision: 0, marks: ['first', 'late'] });
    expect(findCodes(`نتيجتي ${typed(code)}`)).toMatchObject([{ code }]);
  });

  test('a list of players has its ratings and headings', () => {
    const expected = [['علي حسن', 1850], ['سارة عمر', 1600]];
    expect(players(typed('الاسم؛التصنيف\nعلي حسن؛1٬850\nسارة عمر؛1600'))).toEqual(expected);
    expect(players(typed('1- علي حسن، 1850\n2- سارة عمر، 1600'))).toEqual(expected);
  });

  test('a FEN and the moves of a game are read, and its names and comments stay as written', () => {
    expect(readTyped(typed('W:Wa2،b3:Bd6')).setup).toEqual(readTyped('W:Wa2,b3:Bd6').setup);
    const text = typed('[White "نور 7"]\n[FEN "W:Wa2:Bd6"]\n\n1. a2-a3 {بعد 3 نقلات} d6-d5 1-0');
    for (const input of [text, new TextEncoder().encode(text)]) {
      const [entry] = readPdn(input, 'turkish');
      const plies = [{ move: 'a2-a3', comment: typed('بعد 3 نقلات') }, { move: 'd6-d5' }];
      expect(entry).toMatchObject({ game: { tags: [['White', typed('نور 7')]], result: 'white', mainLine: { plies } } });
    }
  });
});

test.each([['أُسَامَة', 'اسامه'], ['مصطفى', 'مصطفي'], ['إبراهيم', 'ابراهيم'], ['عـــلي', 'علی'], ['آمنة ٢', 'امنه 2']])('a search finds %s as %s', (name, query) => {
  expect(foldForSearch(name)).toBe(foldForSearch(query));
});
